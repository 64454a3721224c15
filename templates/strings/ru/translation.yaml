translation.behind: "Этот перевод мог устареть:"
translation.original: оригинал
translation.changed: с тех пор изменился.
translation.where: "Где именно:"
