translation.behind: "Этот перевод мог устареть: после него изменился"
translation.original: оригинал
translation.section: "Новое — в разделе:"
translation.sections: "Новое — в разделах:"
