// Calls findMinStep, a function or a method of Solution, for each line ROW HAND.
const fs = require("fs");
const vm = require("vm");

// Else a full pipe would hold the replies back until all cases are done.
for (const stream of [process.stdout, process.stderr]) stream._handle?.setBlocking?.(true);

const reply = (kind, text) => process.stdout.write(`\nmarblewise-${kind} ${text.replace(/\s+/g, " ")}\n`);
const causeOf = error => `${/solution\.js:\d+/.exec(error?.stack)?.[0] ?? "solution.js"}: ${error}`;

function load() {
    Object.assign(globalThis, { require, module: { exports: {} }, exports: {} });
    vm.runInThisContext(fs.readFileSync("solution.js", "utf8"), { filename: "solution.js" });
    return vm.runInThisContext(`typeof Solution === "function" && new Solution().findMinStep
        ? (row, hand) => new Solution().findMinStep(row, hand) : findMinStep`);
}

const lines = fs.readFileSync(0, "utf8").split("\n").filter(Boolean);
let findMinStep;
try {
    findMinStep = load();
} catch (error) {
    console.error(causeOf(error));
    process.exit(1);
}
reply("ready", "");
for (const line of lines) {
    try {
        const answer = findMinStep(...line.split(" "));
        reply("answer", typeof answer === "string" ? JSON.stringify(answer) : String(answer));
    } catch (error) {
        reply("error", causeOf(error));
    }
}
process.exit(0);
