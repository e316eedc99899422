"""One game in words."""

from collections.abc import Collection, Sequence

from punchboard._core.grid import Cell
from punchboard._core.words import counted, listed, some
from punchboard._games.fuji.engine.board import Route
from punchboard._games.fuji.engine.kit import Die, Effect, Equipment, Injury, Roll
from punchboard._games.fuji.engine.match import EXHAUSTION, STALLED, WON, GameOver
from punchboard._games.fuji.engine.scene import REROLLING, Scene
from punchboard._games.fuji.engine.strategy import Use
from punchboard._games.fuji.engine.talk import Word
from punchboard._games.fuji.engine.view import Outlook
from punchboard._games.fuji.engine.witness import Witness
from punchboard._model.simulator import Story

_OWN_CARD = {Word.WEAK: "Poor for me", Word.UNSURE: "Hard to say", Word.STRONG: "It suits me"}
_OTHERS_CARD = {Word.WEAK: "No danger", Word.UNSURE: "Hard to say", Word.STRONG: "Beware"}


class Narrator(Witness):
    def __init__(self, story: Story) -> None:
        self._story = story
        self._tell = story.tell
        self._rolls: Sequence[Roll] = ()

    def began(self, scene: Scene) -> None:
        self._scene = scene
        self._tell(f"The level is {scene.kit.level.number}.")
        for seat, each in enumerate(scene.party):
            dice = sum(len(scene.hands[hand].dice) for hand in scene.hands_of[seat])
            cards = listed(f"the {held.card.name}" for held in each.equipment) or "no equipment"
            self._tell(
                f"{each.name} ({each.skill.name}) starts on {scene.board.meeples[seat]} "
                f"with {dice} dice and {cards}."
            )
        cards = "; ".join(self._card_on(cell) for cell in sorted(scene.cards))
        self._tell(f"The cards are {cards}.")

    def rolled(self, rolls: Sequence[Roll]) -> None:
        self._story.begin(f"Round {self._scene.round}")
        for hand, roll in enumerate(rolls):
            if roll:
                self._tell(f"{self._holder(hand)} rolls {self._faces(roll)}.")

    def marked(self, outlook: Outlook) -> None:
        scene = self._scene
        for seat, marker in enumerate(scene.markers):
            if marker is None:
                self._tell(f"{self._name(seat)} has no card left to mark.")
                continue
            steps = scene.board.cards_in_range(seat)[marker]
            distance = f"{counted(steps, 'step')} away" if steps else "staying put"
            self._tell(
                f"{self._name(seat)} marks {self._card_on(marker)}, {distance}, "
                f"for {counted(scene.rerolls[seat], 'reroll')}.{self._talk(outlook, seat, marker)}"
            )

    def rerolled(self, hand: int, places: Collection[int], before: Roll, after: Roll) -> None:
        if places:
            old, new = self._changes(places, before, after)
            self._tell(f"{self._holder(hand)} rerolls {old}, and gets {new}.")

    def turned(self, hand: int, places: Collection[int], before: Roll, after: Roll) -> None:
        if places:
            old, new = self._changes(places, before, after)
            self._tell(f"{self._holder(hand)} turns {old} to {new}.")

    def shelved(self, hand: int, dice: Roll) -> None:
        how = ", by skill" if self._scene.phase == REROLLING else ""
        self._tell(f"{self._holder(hand)} shelves {self._faces(dice)}{how}.")

    def lent(self, hand: int, dice: Roll, taker: int) -> None:
        self._tell(f"{self._holder(hand)} lends {self._faces(dice)} to {self._name(taker)}.")

    def earned_bars(self, seat: int, bars: int) -> None:
        if bars:
            self._tell(f"{self._name(seat)} stops rerolling, for {counted(bars, 'power bar')}.")

    def used(self, seat: int, use: Use) -> None:
        words = f"In phase {self._scene.phase}, {self._name(seat)} uses the {use.held.card.name}"
        if use.held.card.effect is Effect.COPY:
            words += f" as the {use.card.name}"
        if use.teammate is not None:
            words += f", with {self._name(use.teammate)}"
        if use.card.effect is Effect.SWAP_CARDS:
            words += f", to swap {listed(map(self._card_on, use.cells))}"
        self._tell(f"{words}.")

    def gave(self, seat: int, card: Equipment, taker: int) -> None:
        self._tell(f"{self._name(seat)} hands the {card.name} to {self._name(taker)}.")

    def revealed(self, rolls: Sequence[Roll]) -> None:
        self._rolls = rolls

    def spent_bars(self, giver: int, bars: int, seat: int) -> None:
        if bars:
            on = "" if seat == giver else f" on {self._name(seat)}"
            self._tell(f"{self._name(giver)} spends {counted(bars, 'power bar')}{on}.")

    def compared(self, seat: int, margin: int, has_route: bool) -> None:
        scene, name = self._scene, self._name(seat)
        marker = scene.markers[seat]
        if marker is None or not has_route:
            self._tell(
                f"{name} fails, with {f'no way left to {marker}' if marker else 'no marker'}."
            )
            return
        total = scene.cards[marker].total
        rivals = {self._name(rival): total(self._rolls[rival]) for rival in scene.rivals[seat]}
        own = total(self._rolls[seat])
        added = margin + max(rivals.values()) - own
        against = listed(f"{points} for {rival}" for rival, points in rivals.items())
        result = f"a margin of {margin}" if margin > 0 else "a failure"
        plus = f" + {added}" if added else ""
        self._tell(f"{name} has {own}{plus} on {marker}, against {against}: {result}.")

    def moved(self, seat: int, route: Route) -> None:
        if len(route) > 1:
            self._tell(f"{self._name(seat)} moves {'-'.join(map(str, route))}.")

    def found(self, seat: int, card: Equipment | None) -> None:
        draw = f"draws the {card.name}" if card else "the deck is empty"
        self._tell(f"{self._name(seat)} takes the equipment token, and {draw}.")

    def erupted(self, tokens: Sequence[Cell], flipped: Sequence[Cell]) -> None:
        cause = f"That sets off {listed(tokens)}" if tokens else "The volcano erupts"
        self._tell(f"{cause}, and lava takes {some(flipped) or 'nothing'}.")

    def tired(self, seat: int, cost: int) -> None:
        adventurer = self._scene.party[seat]
        if adventurer.is_spared or not cost:
            self._tell(f"{adventurer.name} loses no stamina.")
        else:
            space = f"{adventurer.fatigue} of {self._scene.kit.last_space}"
            self._tell(f"{adventurer.name} loses {cost} stamina, and is on space {space}.")

    def injured(self, seat: int, injury: Injury) -> None:
        self._tell(f"{self._name(seat)} takes an injury: {injury.name}.")

    def lost_die(self, seat: int, die: Die) -> None:
        self._tell(f"{self._name(seat)} gives up the die with {self._faces(die[:1])} on it.")

    def ended(self, ending: GameOver) -> None:
        scene = self._scene
        self._story.begin("Ending")
        if ending.cause == WON:
            title = scene.kit.scoring.band_of(scene.score).title
            self._tell(
                f"Everyone is in the village. The group wins, and scores {scene.score}: {title}."
            )
        elif ending.cause == EXHAUSTION:
            name = next(each.name for each in scene.party if each.fatigue == scene.kit.last_space)
            self._tell(f"{name} collapses on {ending.cells[0]}. The group loses.")
        elif ending.cause == STALLED:
            self._tell(f"The game is given up after {scene.round} rounds.")
        else:
            meeples = enumerate(scene.board.meeples)
            burnt = (f"{self._name(seat)} on {at}" for seat, at in meeples if at in ending.cells)
            self._tell(f"Lava swallows {listed(burnt)}. The group loses.")

    def _talk(self, outlook: Outlook, seat: int, marker: Cell) -> str:
        """What was said of the card that is marked in the end."""
        words = ""
        for number, hand in enumerate(self._scene.hands):
            if hand.watchers and outlook.seen[number] is None:
                word = outlook.ask(number, self._scene.cards[marker]).word
                if hand.seat == seat:
                    words += f' {self._holder(number)}: "{_OWN_CARD[word]}."'
                elif hand.seat in self._scene.rivals[seat]:
                    words += f' {self._holder(number)}: "{_OTHERS_CARD[word]}."'
        return words

    def _name(self, seat: int) -> str:
        return self._scene.party[seat].name if seat in self._scene.seats else "the neutral dice"

    def _holder(self, number: int) -> str:
        hand = self._scene.hands[number]
        if hand.seat not in self._scene.seats:
            return f"The {'open' if hand.watchers else 'hidden'} part of the neutral dice"
        if hand.watchers == (hand.seat,):
            return self._name(hand.seat)
        return f"{self._name(hand.watchers[0])}'s half of {self._name(hand.seat)}"

    def _card_on(self, cell: Cell) -> str:
        card = self._scene.cards[cell]
        return f"{cell} ({card.requirement}{', reroll' if card.has_reroll else ''})"

    def _changes(self, places: Collection[int], before: Roll, after: Roll) -> list[str]:
        return [self._faces(bytes(roll[place] for place in places)) for roll in (before, after)]

    def _faces(self, roll: Roll) -> str:
        faces = (self._scene.kit.dice.faces[side] for side in roll)
        return listed(f"{color} {pips}".strip() for color, pips in faces) or "nothing"
