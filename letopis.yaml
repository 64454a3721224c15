title:
  ru: Летопись
  en: Letopis
languages: [ru, en]

# Set these when the site has a home:
# base_url: https://example.org/letopis/
# edit_url: https://github.com/OWNER/NAME/edit/main/
