lesson.duration: to work through
lesson.steps: {one: "{n} step", other: "{n} steps"}
lesson.checked: checked in the lab
lesson.unchecked: from start to finish
lesson.map: The steps
lesson.progress: "{done} of {all} done"
lesson.finished: Lesson complete
lesson.reset: Start again
lesson.step: "Step {number} of {all}"
lesson.expect: What to look for
lesson.hint: Hint
lesson.result: Done when
lesson.tick: Done
lesson.done: done
lesson.recap: Recap
lesson.launch: Do it for real
lesson.launch-note: One command opens this page beside a terminal and checks each step as you go. It all runs on your own machine, with no cloud, no account and no Docker.
lesson.launch-unpack: First download the lab and unpack it. Its scripts run as you.
lesson.only: The commands of this lesson are for the lab only.
lesson.only-note: The lab sets the scene, which the starting files alone do not.
lesson.only-aws: In any other terminal, the aws commands would use your real AWS account.
lesson.get-letopis: "Runs the lab. Take it from a release archive, or build it with Go: in the folder of its source, run"
lesson.get-ttyd: "Puts the terminal in the page; without it, the lab opens in your own. Install it with"
lesson.needs: You also need
lesson.or: or
lesson.files: Starting files
lesson.whole: The whole lab

lab.name: The lab
lab.terminal: Terminal. Shift+Tab goes back to the lesson
lab.preparing: Preparing the lab
lab.preparing-note: Meanwhile, read the scenario.
lab.outside: The shell is open in your terminal
lab.outside-note: Type the commands there, and the steps will turn green here. For a terminal in the page, install ttyd.
lab.ended: The lab has ended
lab.ended-note: The terminal where you started it says why. To begin again, run the same command.
lab.no-script: The terminal and the checks need JavaScript.
lab.check: Check
lab.checking: Checking…
lab.passed: Passed
lab.broken: "The check itself went wrong:"
