// What instrumented JavaScript calls. It writes the record; core/program/record/record_reader.h has
// the format and the rule for finding the board. Node drops buffered output at process.exit(), so
// the file is written synchronously.
"use strict";

const fs = require("fs");
const { openSync, writeSync } = fs;

const file = openSync(process.env.NINEFOLD_RECORD, "a");
const clues = Array.from(process.env.NINEFOLD_CLUES, Number);
const onlySite = Number(process.env.NINEFOLD_SITE);
const shown = clues.slice();
let eventsLeft = Number(process.env.NINEFOLD_EVENTS);
let eventCount = 0;
let lastSite = 0;
let ticks = 0;
let pending = "";

let board = null;
let layout = null;
let boardSite = -1;
let isLooking = true;
let isCopy = false;
// The board's values as they are, which are quicker to compare than digits.
const before = new Array(81);

// Rows from [0][0] or from [1][1]; 81 cells from the first or the second.
const layouts = [
    { isFlat: false, first: 0 },
    { isFlat: false, first: 1 },
    { isFlat: true, first: 0 },
    { isFlat: true, first: 1 },
];

function flush() {
    writeSync(file, pending);
    pending = "";
}

function write(line) {
    pending += line;
    if (pending.length > 1 << 14) {
        flush();
    }
}

function tick(site) {
    lastSite = site;
    // A program that hangs is killed, with no chance to say where it was.
    if ((++ticks & 0xfffff) === 0) {
        ticks = 0;
        write(`a ${site}\n`);
        flush();
    }
    return eventsLeft > 0;
}

function event(site, kind, run, value) {
    --eventsLeft;
    write(`${kind} ${site} ${run} ${value}\n`);
    return ++eventCount;
}

function digitOf(value) {
    const digit = typeof value === "number" || typeof value === "string" ? Number(value) : 0;
    return Number.isInteger(digit) && digit > 0 && digit <= 9 ? digit : 0;
}

function valueAt(array, { isFlat, first }, cell) {
    const row = isFlat ? array : array[first + Math.floor(cell / 9)];
    return row === undefined || row === null ? undefined : row[first + (isFlat ? cell : cell % 9)];
}

function mayBeBoard(array, way, site) {
    const isTrusted = site === boardSite && !isLooking;
    for (let cell = 0; cell < 81; cell++) {
        const value = valueAt(array, way, cell);
        const digit = digitOf(value);
        if (value === undefined ||
            (digit !== clues[cell] && (clues[cell] || (digit !== shown[cell] && !isTrusted)))) {
            return false;
        }
    }
    return true;
}

function offer(site, array) {
    if ((array === board && !isLooking) || typeof array !== "object" || array === null ||
        (onlySite >= 0 && site !== onlySite)) {
        return;
    }
    const way = layouts.find((each) => mayBeBoard(array, each, site));
    if (way && (isLooking || shown.includes(0))) {
        write(board ? "" : "f\n");
        board = array;
        layout = way;
        isCopy = !isLooking;
        for (let cell = 0; cell < 81; cell++) {
            before[cell] = valueAt(board, layout, cell);
        }
    }
}

function hasChanged() {
    let changed = false;
    for (let r = 0; r < 9; r++) {
        const row = (layout.isFlat ? board : board[layout.first + r]) || [];
        const first = layout.first + (layout.isFlat ? r * 9 : 0);
        for (let c = 0; c < 9; c++) {
            const value = row[first + c];
            if (value !== before[r * 9 + c]) {
                changed = changed || digitOf(value) !== digitOf(before[r * 9 + c]);
                before[r * 9 + c] = value;
            }
        }
    }
    return changed;
}

function wrote(site) {
    if (!board || !hasChanged()) {
        return;
    }
    let line = `${isCopy ? "c\n" : ""}w ${site}`;
    for (let cell = 0; cell < 81; cell++) {
        const digit = digitOf(before[cell]);
        if (digit !== shown[cell]) {
            shown[cell] = digit;
            line += ` ${cell * 10 + digit}`;
        }
    }
    write(`${line}\n`);
    boardSite = isLooking ? site : boardSite;
    isLooking = isCopy = false;
}

globalThis.ninefold = {
    offer,
    wrote,
    look: (site, array) => isLooking && offer(site, array),
    at: (site) => tick(site) && event(site, "e", 0, 0),
    test(site, value) {
        if (tick(site)) {
            event(site, "e", 0, value ? 1 : 0);
        }
        return value;
    },
    begin: (site) => (tick(site) ? event(site, "b", 0, 0) : 0),
    next: (site, run, value) =>
        tick(site) && event(site, "n", run, Number.isInteger(value) ? value : digitOf(value) || -1),
    end: (site, run) => tick(site) && event(site, "l", run, 0),
};

process.on("exit", () => {
    write(`a ${lastSite}\nx\n`);
    flush();
});
