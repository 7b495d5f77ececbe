"""A player at the link's page, and the game on their phone."""
import re

SIZES = [(390, 720), (390, 360), (780, 330)]


class Game:
    """Water Sort with hidden layers, in tubes of 4. Tubes count from 0, and each is a text from the bottom up."""

    def __init__(self, tubes, shows_runs, pours_hidden):
        self.dealt, self.shows_runs, self.pours_hidden = tubes, shows_runs, pours_hidden
        self.restart()

    def restart(self):
        self.tubes = list(self.dealt)
        self.hidden = [len(tube) for tube in self.tubes]
        self.uncover()

    def uncover(self):
        for at, tube in enumerate(self.tubes):
            below = len(tube.rstrip(tube[-1:])) if self.shows_runs else len(tube) - 1
            self.hidden[at] = max(0, min(self.hidden[at], below))

    def screen(self):
        return ["?" * hidden + tube[hidden:] for tube, hidden in zip(self.tubes, self.hidden)]

    def pour(self, source, target):
        balls = (self.tubes if self.pours_hidden else self.screen())[source]
        count = min(len(balls) - len(balls.rstrip(balls[-1])), 4 - len(self.tubes[target]))
        assert count > 0 and self.tubes[target][-1:] in ("", balls[-1]), f"{source} to {target} in {self.tubes}"
        self.tubes[target] += balls[-1] * count
        self.tubes[source] = self.tubes[source][:-count]
        self.uncover()
        return count

    def is_won(self):
        return all(tube in ("", tube[:1] * 4) for tube in self.tubes)


class Player:
    def __init__(self, browser, host):
        self.browser, self.host = browser, host
        browser.resize(*SIZES[0])
        browser.call("/url", {"url": host.stdout.readline().strip()})

    def at_computer(self, line):
        print(line, file=self.host.stdin, flush=True)
        assert self.host.stdout.readline() == "done\n"
        self.browser.evaluate("inTurn(refresh)")

    def wait(self):
        """Until the page has caught up with the computer, and takes taps."""
        self.browser.until(lambda: self.browser.evaluate(
            "requests.then(() => wanted === null && !state.isBusy && !isDoubleTap())"), "The page stays busy")

    def send_file(self, file):
        self.browser.call(self.browser.element("input") + "/value", {"text": str(file)})
        self.browser.until(lambda: self.browser.evaluate("picker.value === ''"), "The picture is not sent")
        self.wait()

    def send(self, level):
        self.at_computer(f"{self.browser.folder / 'sent.png'} {level}")
        self.send_file(self.browser.folder / "sent.png")

    def tap(self, selector):
        self.wait()
        self.browser.click(selector)
        self.wait()

    def do(self, act):
        self.tap(f'[data-act="{act}"]')

    def choose(self, act):
        self.tap(f'option[value="{act}"]')

    def tap_cell(self, tube, slot):
        self.wait()
        point = f"new DOMPoint(...layout.holders[{tube}][{slot}]).matrixTransform(byId('board').getScreenCTM())"
        self.browser.tap(*self.browser.evaluate(f"[{point}.x, {point}.y]"))
        self.wait()

    def tubes(self):
        return self.browser.evaluate(
            "Object.values(Object.assign({}, ...board.steps.slice(0, cursor() + 1).map(step => step.balls)))")

    def look(self, name, least_ball=13):
        """Photographs the screen at each size, and checks that the board is readable and no control is cut off."""
        for size in reversed(SIZES):
            self.browser.resize(*size)
            self.browser.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
            self.browser.photograph(f"{name}-{size[0]}x{size[1]}")
            ball = self.browser.evaluate("state.board ? board.ball * byId('board').getScreenCTM().a : 99")
            assert ball >= least_ball, f"A ball of {name} has {ball:.1f} px at {size}"
            assert self.browser.evaluate("document.querySelector('nav').getBoundingClientRect().bottom") <= size[1]

    def step(self, game):
        """Does what the page asks for next, in the game and on the page."""
        self.wait()
        words = self.browser.text("#words")
        if move := re.match(r"(\d+) → (\d+)(?:.*×(\d+))?", words):
            source, target = int(move[1]) - 1, int(move[2]) - 1
            self.poured = game.pour(source, target)
            while self.poured < int(move[3] or 1):
                assert "pour again" in self.browser.text("#place")
                self.poured += game.pour(source, target)
            self.browser.click("#next")
        elif asked := re.match(r"What is on top of tube (\d+)", words):
            tube = int(asked[1]) - 1
            if len(self.tubes()[tube]) != len(game.tubes[tube]):
                self.do(f"poured {self.poured}")
            if game.tubes[tube] and self.browser.text("#words") == words:
                self.do(f"colour {game.tubes[tube][-1]}")
        elif words != "Solved":
            self.do("restart")
            game.restart()
        return words

    def finish(self, game):
        while self.step(game) != "Solved":
            pass
        assert game.is_won(), game.tubes
