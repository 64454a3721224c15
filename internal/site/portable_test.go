package site

import "testing"

func TestNamesThatWindowsOrMacOSWouldLose(t *testing.T) {
	page := titled("А", "", "Текст.")
	for _, name := range []string{"aux", "NUL.tar.gz", "com1/a.txt", "why?.txt", "end."} {
		warned(t, texts{"content/a.md": page, "static/" + name: ""}, "static/"+name, "Windows cannot store")
	}
	warned(t, texts{"content/con.md": page}, "content/con.md", `the name "con"`)
	for first, second := range map[string]string{"Logo.png": "logo.png", "Img/a.png": "img/b.png", "и\u0306.png": "й.png"} {
		warned(t, texts{"content/a.md": page, "static/" + first: "", "static/" + second: ""}, "static/"+second, "one name on Windows and macOS")
	}
	planned(t, texts{"content/console.md": page, "static/com10.txt": "", "static/.well-known/a": ""}.fs(), Options{})
}
