// Follows the user's source, and calls solveSudoku as LeetCode does, for each line of standard
// input. It must work both in a script and in a module.
;import("fs").then((fs) => {
    for (const line of fs.readFileSync(0, "utf8").trim().split("\n")) {
        const board = line.match(/.{9}/g).map((row) => [...row]);
        if (typeof solveSudoku === "function") {
            solveSudoku(board);
        } else {
            new Solution().solveSudoku(board);
        }
        // A number is not a character, and LeetCode would refuse it.
        const cells = board.flat().map((cell) => (typeof cell === "string" ? cell : `<${cell}>`));
        fs.appendFileSync("output.txt", `${cells.join("")}\n`);
    }
});
