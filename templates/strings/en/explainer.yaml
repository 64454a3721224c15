ladder.name: "The sources of {name}, weakest first"
ladder.play: Play
ladder.pause: Pause
ladder.again: Replay
ladder.back: Previous rung
ladder.forward: Next rung
ladder.count: "{step} of {steps}"
ladder.keys: The arrow keys work too
ladder.source: "Winner:"
ladder.overridden: "Overridden:"

sandbox.name: "Switch the sources of {name} on and off"
sandbox.swap: Swap
sandbox.unset: There is no value.
