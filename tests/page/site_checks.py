"""Checks that only run scripts in a page, and so work in both browsers."""

import functools
import json
import random
import subprocess
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit

from browser import expect
from judge import Judge


def holds(browser, page: Path):
    """However the reader plays, the proof's claim comes true. The largest boards take too long."""
    if not browser.run("return byId('side')?.value === 'proof' && cells.length < 1000"):
        return
    sets = browser.run("return JSON.parse(byId('data').textContent).game.sets.attacker")
    wins = "cannot force" not in browser.text("#theorem").splitlines()[0]
    for board in browser.run("return playOut(cells.length < 70 ? 40 : 4)"):
        has_won = any(map(set(board["attacker"]).issuperset, sets))
        expect(has_won == wins and not set(board["attacker"]) & set(board["defender"]),
               f"the claim fails on {board}")


def calm(browser, page: Path):
    """A program that has no step left threatens nothing."""
    status = browser.text("#status")
    expect("Your move?" in status and "threatens" not in status, status)


def perfect(browser, page: Path):
    """On either side, the program never lets the result of plain minimax get worse."""
    judge, dice = Judge(page), random.Random(page.name)
    cells = frozenset(range(judge.game.cell_count))

    @functools.cache
    def value(attacker, defender):
        if any(map(attacker.issuperset, judge.attack)):
            return 100 - len(attacker)
        if any(map(defender.issuperset, judge.defence)):
            return len(defender) - 100
        if len(attacker) == len(defender):
            return max((value(attacker | {c}, defender) for c in cells - attacker - defender),
                       default=0)
        return min((value(attacker, defender | {c}) for c in cells - attacker - defender),
                   default=0)

    for side in ["attacker", "defender"] * 15:
        board = browser.run("choose('side', arguments[0]); return readBoard()", side)
        stones = {player: frozenset(board[player]) for player in ("attacker", "defender")}
        expect(value(**stones) == value(frozenset(), frozenset()), f"a poor opening: {board}")
        while not browser.run("return isOver()"):
            cell = dice.choice(sorted(cells - stones["attacker"] - stones["defender"]))
            before = value(**{**stones, side: stones[side] | {cell}})
            board = browser.run("pick(arguments[0]); return readBoard()", cell)
            stones = {player: frozenset(board[player]) for player in stones}
            expect(value(**stones) == before, f"a poor answer to {cell}: {board}")


def own_moves(browser, page: Path):
    """The page plays what `query next` does with the file, whose path is in NAME.txt."""
    file, dice = page.with_suffix(".txt").read_text().strip(), random.Random(page.name)
    names = browser.run("return cells.map(cell => cell.querySelector('title').textContent)")
    for _ in range(6):
        board = browser.run("byId('restart').click(); return readBoard()")
        game = [names[board["attacker"][0]]]
        while not board["winning"]:
            command = ["achieve", "query", "next", file, "--json", "--"]
            stubborn = json.loads(subprocess.check_output([*command, *game]))["reply"]
            reply = names.index(str(stubborn)) if len(game) > 3 else dice.choice(board["zone"])
            before, board = board, browser.run("pick(arguments[0]); return readBoard()", reply)
            (move,) = set(board["attacker"]) - set(before["attacker"])
            advice = json.loads(subprocess.check_output([*command, *game, names[reply]]))
            game += [names[reply], names[move]]
            expect(str(advice["move"]) == names[move], f"the file differs at the end of {game}")
            named = browser.text("#case").partition(", lemma")[0].removeprefix("Case ")
            expect(board["winning"] or named == "Opening" or advice["case"].startswith(named),
                   f"{game} is in case {advice['case']}, and not {named}")


def figures(browser, page: Path):
    """Each case's figure leads to a position that has the figure's first stones."""
    found = browser.run("""
      return [...document.querySelectorAll('#figures figure')].map(figure => {
        const button = figure.querySelector('button:not([hidden])');
        button?.click();
        return [figure.querySelector('b').textContent, button && byId('case').textContent,
                figure.querySelector('svg').getAttribute('aria-label'),
                [...byId('record').children].filter(item => item.className === 'attacker').map(
                  item => `black ${item.dataset.number} at ${item.textContent}`)];
      })""")
    cases = [each for each in found if each[0].startswith("Case") and "black 1 " in each[2]]
    expect(len(cases) > 1, "there are no cases")
    for title, label, drawn, played in cases:
        expect(label is not None, f"{title} has no button")
        expect(all(stone in drawn for stone in played[:-1]), f"{title}: {played} is not {drawn}")
    for title, label, _, _ in found:
        if title.startswith("Lemma") and label:
            expect(label.endswith(title.replace("Lemma", "lemma")), f"{title} leads to {label}")


def cards(browser, page: Path):
    shown = browser.run("""
      byId('as-cards').click();
      const card = [...byId('cards').children].find(card => !card.className.trim());
      card.click();
      return [card.className, byId('cards').children.length, byId('board').clientWidth]""")
    expect(shown == ["defender", 9, 0] or shown == [" defender", 9, 0], f"the cards show {shown}")


def zoom(browser, page: Path):
    """It opens cropped, with the coordinates hidden."""
    read = "return Number(byId('board').getAttribute('viewBox').split(' ')[2])"
    widths = [browser.run(f"{click} {read}") for click in
              ("", "byId('zoom-in').click();", "for (const _ of '1234') byId('zoom-out').click();")]
    expect(widths[1] < widths[0] < widths[2], f"the widths are {widths}")
    read = "return getComputedStyle(cells[0].querySelector('.coordinates')).display"
    expect(browser.run(read) == "none" != browser.run(f"byId('coordinates').click(); {read}"),
           "the coordinates do not come and go")


def atlas(browser, page: Path):
    """For an atlas of the squares of up to five cells, and some more shapes."""
    def shown(script=""):
        return browser.run(f"{script}; await new Promise(done => setTimeout(done, 50));"
                           "return [...document.querySelectorAll('article')].filter("
                           "shape => shape.offsetParent).map(shape => shape.id)")

    expect(len(shown()) == 24 < len(shown("byId('more').click()")), "the list is not kept short")
    expect(shown("choose('name', ' i4')") == ["sq4-1"], "the search does not find I4")
    expect(browser.text("#count").startswith("1 of "), "the count is wrong")
    expect(not shown("choose('Status', 'loser')") and "Nothing matches" in browser.text("#count"),
           "no word that nothing matches")
    expect(shown("location.hash = '#sq4-4'") == ["sq4-4"], "a link does not lead to its shape")
    expect(not shown("choose('name', ''); choose('Status', 'open')"), "a loser stays as open")


class Links(HTMLParser):
    def __init__(self, page: Path):
        super().__init__()
        self.targets, self.ids = [], {""}
        self.feed(page.read_text())

    def handle_starttag(self, tag, attrs):
        self.targets += [value for key, value in attrs if key in ("href", "src")]
        self.ids |= {value for key, value in attrs if key == "id"}


def pages_of_site(front: Path) -> list[Path]:
    """Follows every link from the front page, and expects to reach every file."""
    links = functools.cache(Links)
    reached = [front.resolve()]
    for page in reached:
        for target in links(page).targets if page.suffix == ".html" else []:
            parts = urlsplit(target)
            if parts.scheme == "data":
                continue
            path = (page.parent / unquote(parts.path)).resolve() if parts.path else page
            expect(not parts.scheme and path.is_file()
                   and (not parts.fragment or parts.fragment in links(path).ids),
                   f"{page.name} has the dead link {target}")
            reached += [path] * (path not in reached)
    files = {path.resolve() for path in front.parent.rglob("*.*") if path.suffix != ".txt"}
    expect(files == set(reached), f"nothing links to {files - set(reached)}")
    return [page for page in reached if page.suffix == ".html"]
