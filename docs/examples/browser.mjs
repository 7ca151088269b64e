// Installs chevalet's pure wheel under Pyodide, then plays a game and checks its record.

export async function playAGame(pyodide, wheelUrl) {
  await pyodide.loadPackage("micropip");
  await pyodide.pyimport("micropip").install(wheelUrl);
  const result = pyodide.runPython(`
import json, time
from chevalet import GameState, Lexicon, presets, records

lexicon, seconds = Lexicon.french(), []
game = GameState.new(presets.FISF, lexicon, players=2, seed=7)
while game.outcome is None:
    start = time.perf_counter()
    plays = game.legal_plays()
    seconds.append(round(time.perf_counter() - start, 3))
    game = game.apply(plays[0] if plays else "pass")

report = records.validate(records.read(records.write(game)), lexicon=lexicon)
json.dumps({
    "spellings": lexicon.spellings("FEERIE"),
    "scores": game.scores,
    "record": report.status,
    "seconds": seconds,
})`);
  return JSON.parse(result);
}
