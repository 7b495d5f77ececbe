// Draws one step of a game, from the data of picture::stepsOf. Both pages hold it.
/* exported byId, addShape, showStep */
"use strict";

const byId = id => document.getElementById(id);

function addShape(parent, name, attributes) {
    const element = document.createElementNS("http://www.w3.org/2000/svg", name);
    for (const each in attributes)
        element.setAttribute(each, attributes[each]);
    return parent.appendChild(element);
}

// The first has the rows of the player's game, so another has to be clearly larger.
function layoutThatFits(data) {
    const room = byId("board").getBoundingClientRect();
    const merit = layout => Math.min(room.width / layout.width, room.height / layout.height, 0.9)
        * (layout === data.layouts[0] ? 1.25 : 1);
    return data.layouts.reduce((best, layout) => merit(layout) > merit(best) ? layout : best);
}

function drawBall(data, [x, y], isFoot, symbol) {
    const [fill, ink, letter] = data.colours[symbol], half = data.ball / 2;
    const foot = isFoot ? `v${half}a${half} ${half} 0 0 0 ${data.ball} 0` : `v${data.ball}h${data.ball}`;
    const [name, shape] = data.liquid ? ["path", { d: `M${x - half} ${y - half}${foot}V${y - half}z` }]
                                      : ["circle", { cx: x, cy: y, r: half - 0.6 }];
    for (const paint of symbol === "?" ? [fill, "url(#stripes)"] : [fill])
        addShape(byId("balls"), name, { ...shape, fill: paint, stroke: "#0005", "stroke-width": 0.8 });
    addShape(byId("balls"), "text", { x, y, fill: ink }).textContent = letter;
}

// Each step holds only what differs from the one before.
function drawPosition(data, layout, at) {
    const balls = {}, front = {};
    for (const step of data.steps.slice(0, at + 1)) {
        Object.assign(balls, step.balls);
        Object.assign(front, step.front);
    }
    byId("board").setAttribute("viewBox", `0 0 ${layout.width} ${layout.height}`);
    byId("ground").innerHTML = layout.background;
    byId("balls").replaceChildren();
    for (const holder in balls) {
        const centres = layout.holders[holder];
        [...balls[holder]].slice(0, centres.length).forEach((symbol, slot) => drawBall(data, centres[slot], slot === 0, symbol));
        if (Number.isInteger(front[holder])) {
            const [href, width, height] = data.pictures[front[holder]], [x, y] = layout.corners[holder];
            addShape(byId("balls"), "image", { href, x, y, width, height });
        }
    }
}

// Shows the position after so many moves with the next move, or else with the title and the one
// holder that it is about. Returns the layout that it drew.
function showStep(data, at, title, holder) {
    const rows = [...document.querySelectorAll("li")];
    const [symbol, ...holders] = (holder === undefined && data.steps[at].move) || [undefined, holder];
    byId("words").textContent = symbol ? rows[at].textContent : title;
    byId("colour").hidden = !symbol;
    byId("colour").style.background = data.colours[symbol]?.[0];
    byId("place").textContent = symbol ? data.place.replace("%1", at + 1).replace("%2", rows.length) : "";
    byId("back").disabled = at === 0;
    byId("next").disabled = !symbol;
    rows.forEach((row, index) => row.classList.toggle("now", index === at));
    const layout = layoutThatFits(data);
    drawPosition(data, layout, at);
    byId("arrow").setAttribute("points", symbol ? layout.arrows[at] : "");
    for (const part of document.querySelectorAll("[data-holder]"))
        part.classList.toggle("used", holders.includes(Number(part.dataset.holder)));
    return layout;
}

byId("list").onclick = () => document.body.classList.toggle("listing");
