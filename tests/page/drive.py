"""usage: drive.py [--firefox] CHECK[,CHECK...]=PAGE...

Runs checks on pages of `achieve show --html`, in one browser. A PAGE that is a folder stands for
every page of that site. Beside NAME.html may lie NAME.json:
what `achieve check --json` says of its certificate, or `achieve verify --json` of a refuted file.
"""

import json
import random
import sys
from pathlib import Path

import site_checks
from browser import Browser, expect, open_browser
from firefox import open_firefox
from judge import Judge
from selenium.webdriver.common.keys import Keys

GAMES = 40
PHONE_WIDTH = 360
ARROWS = {"ArrowLeft": Keys.LEFT, "ArrowRight": Keys.RIGHT,
          "ArrowUp": Keys.UP, "ArrowDown": Keys.DOWN}


def defences(browser: Browser, page: Path):
    """Seeded defences, from stubborn to aimless, all lose in time."""
    judge, dice = Judge(page), random.Random(page.name)
    expect(browser.text("#theorem").strip() == judge.theorem, "the theorem is not the kernel's")
    games = []
    for number in range(GAMES):
        kinds = ["block"] * (number % 4 * 4 + 1) + ["counter", "zone", "stray"]
        games.append([(dice.choice(kinds), dice.randrange(1 << 20)) for _ in range(judge.moves)])
    played = browser.run("const [attack, defence, games] = arguments;"
                         "return games.map(plans => playDefence(attack, defence, plans))",
                         judge.attack, judge.defence, games)
    lengths = [judge.check_game(boards) for boards in played]
    expect(2 * max(lengths) > judge.moves, f"the defences were too weak to tell: {lengths}")


def play_through(browser: Browser, page: Path, pick):
    """Plays one game, in which `pick` makes each reply. Returns its boards."""
    judge, dice = Judge(page), random.Random(page.name)
    boards = [browser.board()]
    while not boards[-1]["winning"] and len(boards) <= judge.moves:
        reply = dice.choice(boards[-1]["zone"])
        pick(reply)
        boards.append({**browser.board(), "reply": reply})
    moves = judge.check_game(boards)
    expect(f"attacker has won in {moves} moves" in browser.text("#status"), "no word of the win")
    return [{key: value for key, value in board.items() if key != "reply"} for board in boards]


def mouse(browser: Browser, page: Path):
    boards = play_through(browser, page, lambda cell: browser.click(browser.cell(cell)))
    taken = boards[-1]["attacker"] + boards[-1]["defender"]
    browser.click(browser.cell(min(set(range(len(taken) + 1)) - set(taken))))
    expect(browser.board() == boards[-1], "play went on after the win")
    browser.click(browser.find("#undo"))
    expect(browser.board() == boards[-2], "Undo did not take back one reply")
    browser.click(browser.cell(boards[0]["attacker"][0]))
    expect(browser.board() == boards[-2] and "is taken" in browser.text("#status"),
           "a reply on a stone was not refused")
    browser.click(browser.find("#undo"))
    reply = browser.cell(browser.board()["zone"][0])
    browser.click(reply)
    status, boards[-2] = browser.text("#status"), browser.board()
    browser.click(reply, 2)
    expect(browser.text("#status") == status, "a double click hides the attacker's answer")
    browser.run("document.querySelector('#theorem').focus()")
    browser.press("r")
    expect(browser.board() == boards[-2], "R restarts from off the board")
    for button in ("#restart", "#undo"):
        browser.click(browser.find(button))
        expect(browser.board() == boards[0], f"{button} did not leave the start")


def arrows(browser: Browser, page: Path):
    """Arrow keys lead from any cell to any other."""
    links = browser.run(
        "return cells.map(cell => arguments[0].map(key => {"
        "  cell.focus();"
        "  cell.dispatchEvent(new KeyboardEvent('keydown', {key, bubbles: true}));"
        "  return cells.indexOf(document.activeElement);"
        "}))", list(ARROWS))
    for start in range(len(links)):
        reached = [start]
        for cell in reached:
            reached += set(links[cell]) - set(reached)
        expect(len(reached) == len(links), f"from {start}, arrows reach only {sorted(reached)}")


def walk_to(browser: Browser, goal: int):
    for _ in range(40):
        here, there = browser.run(
            "return [document.activeElement, cells[arguments[0]]].map("
            "  ({dataset}) => [Number(dataset.x), Number(dataset.y)])", goal)
        dx, dy = there[0] - here[0], there[1] - here[1]
        if not dx and not dy:
            return
        if abs(dx) > abs(dy):
            browser.press(Keys.RIGHT if dx > 0 else Keys.LEFT)
        else:
            browser.press(Keys.DOWN if dy > 0 else Keys.UP)
    expect(False, f"the arrow keys do not lead to cell {goal}")


def keyboard(browser: Browser, page: Path):
    for _ in range(20):
        if browser.focused() < 0:
            browser.press(Keys.TAB)
    expect(browser.focused() >= 0, "Tab does not reach the board")
    expect(browser.find(".cursor").value_of_css_property("stroke") != "none", "no focus ring")
    expect(browser.find("#status").get_attribute("aria-live") == "polite", "a silent status")

    def pick(cell):
        walk_to(browser, cell)
        browser.press(Keys.ENTER if cell % 2 else Keys.SPACE)

    boards = play_through(browser, page, pick)
    for key, board in (("u", boards[-2]), ("U", boards[max(len(boards) - 3, 0)]), ("r", boards[0])):
        browser.press(key)
        expect(browser.board() == board, f"the key {key} led to the wrong position")


def narrow(browser: Browser, page: Path):
    """This and all later checks run on a phone."""
    browser.become_phone(PHONE_WIDTH)
    width = browser.run("return document.documentElement.scrollWidth")
    expect(width <= PHONE_WIDTH, f"the page is {width} pixels wide")


def touch(browser: Browser, page: Path):
    narrow(browser, page)
    boards = play_through(browser, page, lambda cell: browser.tap(browser.cell(cell)))
    narrow(browser, page)
    browser.tap(browser.find("#undo"))
    expect(browser.board() == boards[-2], "a tap on Undo did not take back one reply")


def breaking(browser: Browser, page: Path):
    result = json.loads(page.with_suffix(".json").read_text())
    game = [str(cell) for cell in result["counterexample"]]
    names = browser.run("return cells.map(cell => cell.querySelector('title').textContent)")
    expect(result["message"].replace("`", "") in browser.text("#reason"), "the reason is missing")
    at_end = browser.board()
    browser.click(browser.find("#first"))
    at_start = browser.board()

    def expect_step(count):
        board = browser.board()
        for player, first in (("attacker", 0), ("defender", 1)):
            played = {names[cell] for cell in set(board[player]) - set(at_start[player])}
            expect(played == set(game[first:count:2]), f"after {count} steps he has {played}")

    for count in range(1, len(game) + 2):
        browser.press(Keys.RIGHT) if count % 2 else browser.click(browser.find("#next"))
        expect_step(count)
    expect(browser.board() == at_end, "the page does not open on the game's end")
    browser.press(Keys.LEFT)
    browser.click(browser.find("#back"))
    expect_step(len(game) - 2)
    browser.click(browser.find("#last"))
    expect_step(len(game))


def text(browser: Browser, page: Path):
    """Each line of NAME.txt is a selector, a tab, and what such an element must show."""
    expect(browser.run("return document.querySelectorAll('script:not(#data), img, i').length") == 1,
           "a user's text became an element")
    for line in page.with_suffix(".txt").read_text().splitlines():
        selector, wanted = line.split("\t")
        shown = browser.run("return [...document.querySelectorAll(arguments[0])].map("
                            "element => element.textContent)", selector)
        expect(any(wanted in each for each in shown), f"{selector} shows {shown}, not {wanted}")


CHECKS = {check.__name__: check for check in (
    defences, mouse, arrows, keyboard, narrow, touch, breaking, text, site_checks.holds,
    site_checks.perfect, site_checks.own_moves, site_checks.figures, site_checks.cards,
    site_checks.zoom, site_checks.atlas, site_checks.calm)}


def main(arguments: list[str]):
    expect(arguments, __doc__)
    uses_firefox = arguments[0] == "--firefox"
    with open_firefox() if uses_firefox else open_browser() as browser:
        for argument in arguments[uses_firefox:]:
            checks, _, name = argument.partition("=")
            path = Path(name)
            for page in site_checks.pages_of_site(path / "index.html") if path.is_dir() else [path]:
                with browser.visit(page):
                    for check in checks.split(","):
                        CHECKS[check](browser, page)


if __name__ == "__main__":
    main(sys.argv[1:])
