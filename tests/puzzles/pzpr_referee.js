// Reads [{link, values}] and prints what pzpr makes of each: its board, its own link, and its verdict on values.
const pzpr = require("pzpr");

function judge({ link, values }) {
  const puzzle = new pzpr.Puzzle().open(link);
  const { rows, cols, cell, border } = puzzle.board;
  const seen = {
    path: puzzle.getURL().split("?")[1],
    file: puzzle.getFileData(),
    size: [rows, cols],
    clues: Array.from(cell, ({ qnum }) => (qnum === -1 ? null : qnum === -2 ? "?" : qnum)),
    dots: Array.from(border)
      .filter(({ qnum }) => qnum > 0)
      .map(({ sidecell, qnum }) => [sidecell[0].id, sidecell[1].id, qnum === 1 ? "white" : "black"]),
  };
  values.forEach((value, id) => {
    if (cell[id].qnum !== -1) return;
    if (puzzle.pid === "nurikabe") cell[id].setQans(value);
    else cell[id].setAnum(value);
  });
  return { ...seen, solved: puzzle.check(true).complete };
}

console.log(JSON.stringify(JSON.parse(require("fs").readFileSync(0, "utf8")).map(judge)));
