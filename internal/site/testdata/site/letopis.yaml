title: {ru: Чайные заметки, en: Tea Notes}
base_url: https://example.org/notes/
edit_url: https://forge.example/edit/main
