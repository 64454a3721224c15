title:
  ru: Моя летопись
  en: My chronicle

# Signs every page and the feed.
# author: Your Name

# More items for the menu: a page's file, or a title with an address.
# menu:
#   - about.md
#   - {title: Telegram, url: https://t.me/NAME}

# A file with no language in its name, such as notes.md, is in the first one.
languages: [ru, en]

# Where the site is published. Feeds and the sitemap need it.
# base_url: https://example.org/notes/

# Gives every page a link to its source.
# edit_url: https://github.com/OWNER/NAME/edit/main/
