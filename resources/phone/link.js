// Shows the window's state, as app::PhoneScreen gives it, and passes taps on. Only stepping through
// the moves is done here first, so that it goes on while the computer is out of reach.
/* global addShape, byId, showStep */
"use strict";

const texts = JSON.parse(byId("texts").textContent);
const picker = document.querySelector("input");
// What appears under a finger takes no tap for so many milliseconds.
const doubleTapTime = 450;
let state = {}, board = null, layout = null;
let wanted = null; // The step on show, until the computer has heard of it.
let ownNews = "", isGone = false, choosesBall = false;
let changedAt = 0, requests = Promise.resolve();

const pause = time => new Promise(resume => setTimeout(resume, time));
const cursor = () => wanted ?? state.cursor;
const isDoubleTap = () => performance.now() - changedAt < doubleTapTime;

function make(name, properties, ...children) {
    const element = Object.assign(document.createElement(name), properties);
    element.append(...children);
    return element;
}

// One at a time, so that no old state arrives after a newer one.
function inTurn(work) {
    requests = requests.then(work).then(() => isGone = false, () => isGone = true).then(render);
    return requests;
}

async function request(route, options = {}, patience = 4000) {
    const timeout = new AbortController();
    setTimeout(() => timeout.abort(), patience);
    return fetch(route, { ...options, signal: timeout.signal });
}

// The computer takes an answer once, so it is safe to send it again.
async function post(route, body = "", patience = undefined) {
    for (let triesLeft = 2; ; --triesLeft) {
        try {
            return await request(route, { method: "POST", body }, patience);
        } catch (failure) {
            if (triesLeft === 0)
                throw failure;
            await pause(500);
        }
    }
}

async function refresh() {
    const sent = wanted;
    if (sent !== null)
        await request(`seek?board=${state.board}&to=${sent}`, { method: "POST", body: "" });
    const next = await (await request("state")).json();
    if (next.board && next.board !== board?.id) {
        const loaded = await (await request("board")).json();
        if (loaded.id !== next.board)
            return refresh();
        board = loaded;
        document.querySelector("ol").replaceChildren(
            ...board.words.map((words, index) => make("li", { onclick: () => go(index) }, words)));
    }
    if (wanted === sent || next.board !== state.board)
        wanted = null;
    if (next.board !== state.board || next.holder !== state.holder)
        changedAt = performance.now();
    state = next;
}

function settle() {
    ownNews = "";
    choosesBall = false;
    document.body.classList.remove("listing", "comparing");
}

function go(step) {
    if (state.board && step >= 0 && step < board.steps.length) {
        settle();
        wanted = step;
        render();
        inTurn(refresh);
    }
}

function tell(route) {
    const token = state.token;
    settle();
    inTurn(async () => {
        await post(`${route}&token=${token}`);
        await refresh();
    });
}

function buttonFor({ act, label, isMain }) {
    const onclick = () => isDoubleTap() || tell(`do?act=${encodeURIComponent(act)}`);
    const button = make("button", { className: isMain ? "main" : "", onclick }, label);
    button.dataset.act = act;
    return button;
}

function choiceFor(choice) {
    const button = Object.assign(buttonFor(choice), { title: choice.name, ariaLabel: choice.name });
    button.className = !choice.isPossible ? "unlikely" : choice.isOwn ? "own" : "";
    Object.assign(button.style, { background: choice.fill, color: choice.ink });
    return button;
}

function pickerFor({ label, isList, options }) {
    const list = make("select", { ariaLabel: label, onchange: () => tell(`do?act=${encodeURIComponent(list.value)}`) },
                      ...options.map(option => make("option", { value: option.act, selected: option.isMain }, option.label)));
    return make("div", { className: "picker" }, label, ...(isList ? [list] : options.map(buttonFor)));
}

// Controls are replaced only when they differ, or one could go between a press and its release.
function fill(id, source, build) {
    const key = JSON.stringify(source);
    if (byId(id).dataset.key !== key) {
        byId(id).dataset.key = key;
        byId(id).replaceChildren();
        byId(id).append(...build());
    }
}

function menuItems() {
    const choose = () => {
        settle();
        choosesBall = true;
        render();
    };
    return [...(state.menu ?? []).map(buttonFor),
            ...(state.hasAnswers ? [make("button", { id: "change", onclick: choose }, texts.change)] : []),
            make("a", { id: "save", className: "button", href: "page", download: "marblewise.html" }, texts.save),
            ...(state.menuPickers ?? []).map(pickerFor)];
}

function pictureParts() {
    const { id, box, doubts } = state.picture, picture = byId("picture");
    picture.setAttribute("viewBox", `0 0 ${box[2]} ${box[3]}`);
    return [addShape(picture, "image", { href: `picture?${id}`, width: box[2], height: box[3] }),
            ...doubts.map(([x, y, width, height]) =>
                addShape(picture, "rect", { class: "ring", x: x - box[0], y: y - box[1], width, height }))];
}

function renderBoard(here) {
    const title = choosesBall ? texts.chooseBall : here.title ?? "";
    byId("what").classList.toggle("long", title.length > 22 && (choosesBall || here.holder !== undefined || !board.steps[cursor()].move));
    layout = showStep(board, cursor(), title, choosesBall ? -1 : here.holder);
    if (!byId("next").disabled)
        byId("place").textContent += board.mayRepeat.includes(cursor()) ? ` · ${board.repeatNote}` : board.rule && ` · ${board.rule}`;
    for (const [tube, slot, kind] of here.rings ?? []) {
        const [cx, cy] = layout.holders[tube]?.[slot] ?? [];
        if (cx !== undefined)
            addShape(byId("balls"), "circle", { class: `ring ${kind}`, cx, cy, r: board.ball / 2 + 1 });
    }
}

function render() {
    // What the computer said of one step does not hold for another.
    const here = cursor() === state.cursor && !choosesBall ? state : {};
    document.body.classList.toggle("empty", !state.board);
    document.body.classList.toggle("checking", Boolean(state.isDraft));
    document.querySelector("#pick span").textContent = state.board && !state.isDraft ? texts.sendBriefly : texts.send;
    byId("news").textContent = isGone ? texts.gone : ownNews || (here.news ?? "");
    byId("message").textContent = here.message ?? "";
    const cancel = () => make("button", { id: "cancel", onclick: () => render(settle()) }, texts.cancel);
    fill("offers", [here.offers, choosesBall], () => choosesBall ? [cancel()] : (here.offers ?? []).map(buttonFor));
    fill("pickers", here.pickers, () => (here.pickers ?? []).map(pickerFor));
    fill("choices", here.choices, () => (here.choices ?? []).map(choiceFor));
    fill("menu", [state.menu, state.menuPickers, state.hasAnswers], menuItems);
    fill("picture", state.picture, () => state.picture ? pictureParts() : []);
    byId("picture").toggleAttribute("hidden", !state.picture);
    byId("compare").hidden = !state.picture;
    if (state.board)
        renderBoard(here);
}

function pickAt(event) {
    const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(byId("board").getScreenCTM().inverse());
    const places = layout.holders.flatMap((centres, tube) =>
        centres.map(([x, y], slot) => ({ tube, slot, distance: Math.hypot(x - point.x, y - point.y) })));
    const { tube, slot } = places.reduce((best, place) => place.distance < best.distance ? place : best);
    tell(`pick?tube=${tube}&slot=${slot}`);
}

// Chrome on Android can refuse to send a File that has been touched since it was chosen.
async function send(file) {
    settle();
    ownNews = file.size > texts.mostBytes ? texts.refused413 : texts.sending;
    render();
    if (file.size <= texts.mostBytes) {
        await inTurn(async () => {
            ownNews = texts.notSent;
            const reply = await post("screenshot", await file.arrayBuffer(), 30000);
            ownNews = reply.ok ? "" : texts[`refused${reply.status}`] ?? texts.notSent;
            await refresh();
        });
    }
}

const stepOn = () => byId("next").disabled || isDoubleTap() || go(cursor() + 1);
byId("next").onclick = document.querySelector("header").onclick = stepOn;
byId("board").onclick = event => state.isDraft || choosesBall ? pickAt(event) : stepOn();
byId("back").onclick = () => go(cursor() - 1);
byId("compare").onclick = () => {
    document.body.classList.toggle("comparing");
    render();
};
picker.onchange = async () => {
    if (picker.files[0])
        await send(picker.files[0]);
    picker.value = "";
};
addEventListener("resize", render);
(async function poll() {
    await inTurn(refresh);
    setTimeout(poll, isGone ? 1500 : state.isBusy ? 100 : 400);
})();
