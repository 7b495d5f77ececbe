// Calls findMinStep, a function or a method of Solution, for each line ROW HAND.
/* global __dirname */
const fs = require("fs");
const path = require("path");
const vm = require("vm");

// Else a full pipe would hold the replies back until all cases are done.
for (const stream of [process.stdout, process.stderr]) stream._handle?.setBlocking?.(true);

const reply = (kind, text) => process.stdout.write(`\nmarblewise-${kind} ${text.replace(/\s+/g, " ")}\n`);
const causeOf = error => `${/solution\.js:\d+/.exec(error?.stack)?.[0] ?? "solution.js"}: ${error}`;

// LeetCode has these without an import.
const libraries = {
    lodash: ["_"],
    "@datastructures-js/queue": ["Queue"],
    "@datastructures-js/deque": ["Deque"],
    "@datastructures-js/priority-queue": ["PriorityQueue", "MinPriorityQueue", "MaxPriorityQueue"],
};

function load() {
    // On the prototype, so that the solution may declare the same names.
    for (const [library, names] of Object.entries(libraries)) {
        for (const name of names) {
            Object.defineProperty(Object.getPrototypeOf(globalThis), name, {
                get: () => require(library)[name] ?? require(library),
                set: value => Object.defineProperty(globalThis, name, { value, writable: true }),
            });
        }
    }
    Object.assign(globalThis, { require, module: { exports: {} }, exports: {} });
    vm.runInThisContext(fs.readFileSync(path.join(__dirname, "solution.js"), "utf8"), { filename: "solution.js" });
    return vm.runInThisContext(`typeof Solution === "function" && new Solution().findMinStep
        ? (row, hand) => new Solution().findMinStep(row, hand)
        : typeof findMinStep === "function" ? findMinStep : module.exports.findMinStep ?? findMinStep`);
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
