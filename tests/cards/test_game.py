import json
import pickle
import random
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chevalet import (
    Challenge,
    Exchange,
    Penalty,
    Phase,
    Rack,
    ScrabbleError,
    TileBag,
    TileSet,
    presets,
)
from chevalet.cards import CardGame, CardRules, CardView
from tests.support import TOY_TILES, TOY_WORDS, WORDS, edited, json_paths, play, refused

RULES = CardRules()


def dealt(*racks, rules=RULES, seed=1):
    return CardGame.new(rules, WORDS, players=len(racks), seed=seed, first=0, racks=racks)


def no_stock(*racks):
    cards = "".join(racks)
    letters = presets.FRENCH.alphabet.letters
    tile_set = TileSet(
        presets.FRENCH.alphabet, tuple(map(cards.count, ("?", *letters))), presets.FRENCH.values
    )
    return dealt(
        *racks,
        rules=CardRules(tile_set=tile_set, doubles=cards.count("2"), triples=cards.count("3")),
    )


def all_cards(game):
    on_table = "".join("?" if x.is_blank else x.letter for x in game.table.board.tiles().values())
    return sum(game.racks, game.bag.tiles + game.discards) + Rack.parse(
        on_table, tile_set=game.rules.deck
    )


def test_the_deck_is_102_letters_8_doubles_and_2_triples():
    cards = list(Rack.full_set(RULES.deck))
    assert (len(cards), cards.count("²"), cards.count("³")) == (112, 8, 2)
    assert [card for card in cards if card not in "²³"] == list(Rack.full_set())


@pytest.mark.parametrize("players", [2, 6])
def test_two_to_six_players_hold_seven_cards(players):
    game = CardGame.new(RULES, WORDS, players=players, seed=1)
    assert (game.rack_sizes, len(game.bag)) == ((7,) * players, 112 - 7 * players)
    with refused("bad-number"):
        CardGame.new(RULES, WORDS, players=players + (1 if players > 2 else -1), seed=1)
    with refused("too-few-tiles"):
        CardGame.new(CardRules(tile_set=TOY_TILES), TOY_WORDS, players=6, seed=1)


def test_the_letter_nearest_to_a_starts_and_other_cards_are_drawn_again():
    redraws = 0
    for seed in range(40):
        bag, letters = TileBag.new(RULES.deck, seed=seed), []
        while len(letters) < 2:
            card, bag = bag.draw(1)
            letters += [x for x in card if x not in "?²³"]
        redraws += len(bag) < 110
        if letters[0] != letters[1]:
            assert CardGame.new(RULES, WORDS, seed=seed).turn == (letters[1] < letters[0])
    assert redraws > 0


def test_a_premium_card_and_removed_words_leave_the_game():
    game = play(dealt("CHATEEE", "OUR2EEE"), "H8 CHAT")
    game = game.apply("11H TOUR x2", draw="AAA3")
    assert (game.scores, str(game.discards), str(game.racks[1])) == ((18, 8), "ACH²", "AAAEEE³")
    assert str(game).endswith("Player 1: 18, Player 2: 8")


def test_a_premium_card_must_be_held():
    with refused("tiles-not-held", "³"):
        play(dealt("CHATEEE", "OUR2EEE"), "H8 CHAT", "11H TOUR x3")


def test_seven_letter_cards_earn_50_and_six_with_a_premium_card_do_not():
    assert dealt("SEMAINE", "").apply("H8 SEMAINE").scores[0] == 16 + 50
    assert play(dealt("CHATEEE", "MINEES2"), "H8 CHAT", "12C MINEES x2 C12").scores[1] == 14 + 10


def test_a_blank_is_worth_nothing_and_keeps_its_letter():
    game = play(dealt("?HATEEE", "SEEEEEE"), "H8 cHAT", "H12 S")
    assert (game.scores, game.table.words()) == ((12, 7), ("cHATS",))


def test_cards_are_exchanged_while_the_stock_holds_seven():
    game = dealt("CHAT23K", "").apply("-K23", draw="EEE")
    assert (str(game.racks[0]), game.turn, len(game.bag)) == ("ACEEEHT", 1, 98)
    assert game.apply("pass").apply(Exchange(Rack.parse("CH"))).view(1).open_actions == (
        "play",
        "exchange",
        "pass",
    )
    with refused("bag-too-short"):
        no_stock("CHATEEE", "OUR2EEE").apply("-E")


def test_a_wrong_challenge_costs_ten_once():
    assert play(dealt("CHATEEE", "SEEEEEE"), "H8 CHAT", "I10 SE", Challenge()).scores == (8, 6)


def test_a_right_challenge_restores_the_hand_the_premium_card_and_the_table():
    before = dealt("CHATEEE", "OUK2EEE").apply("H8 CHAT")
    played = before.apply("11H TOUK x2")
    after = played.apply(Challenge())
    assert played.open_words == ("TOUK",)
    assert (after.table, after.racks, after.discards) == (
        before.table,
        before.racks,
        before.discards,
    )
    assert (after.scores, after.turn, after.bag.tiles) == ((18, 0), 0, before.bag.tiles)


def test_an_open_dictionary_refuses_an_invalid_word():
    with refused("invalid-word"):
        dealt("CHATEEE", "", rules=CardRules(open_dictionary=True)).apply("H8 TACH")


def test_the_player_who_goes_out_gains_the_cards_that_the_others_deduct():
    game = no_stock("SEMAINE", "KAAAA23").apply("H8 SEMAINE")
    assert game.phase is Phase.LAST_PLAY
    assert game.apply("pass").outcome.adjustments == (44, -44)


def test_a_round_of_passes_ends_the_game_once_the_stock_is_empty():
    game = play(no_stock("AAAAAA2", "EEEEEE3"), "pass", "pass")
    assert (game.outcome.scores, game.outcome.winners) == ((-16, -26), (0,))
    assert (game.legal_plays(), game.best_play()) == ((), None)
    with refused("game-over"):
        game.apply("pass")


def test_three_rounds_of_passes_end_the_game_at_any_time():
    game = play(dealt("", ""), *["pass"] * 5)
    assert (game.outcome, game.apply("pass").outcome.reason) == (None, "blockage")


def test_an_action_needs_its_turn_and_rulings_have_no_place():
    with refused("out-of-turn"):
        dealt("", "").apply("pass", by=1)
    with refused("bad-type"):
        dealt("", "").apply(Penalty(0, 1))


def test_a_view_shows_nothing_of_the_other_hands():
    games = [
        play(dealt("CHAT23K", x, seed=n), "H8 CHAT") for n, x in enumerate(["EEEEEEE", "AAAAAAZ"])
    ]
    for seat in 0, None:
        assert (
            len({(x.view(seat), x.view(seat).to_json(), repr(x), x._repr_svg_()) for x in games})
            == 1
        )
    view = games[0].view(0)
    assert (str(view.rack), len(view.unseen), len(view.draws), view.legal_plays()) == (
        "K²³",
        105,
        1,
        (),
    )
    assert games[0].view(1).best_play() == games[0].best_play()
    with refused("lexicon-needed"):
        CardView.from_json(view.to_json()).legal_plays()


def is_connected(squares):
    reached, edge = set(), list(squares)[:1]
    while edge:
        reached.add(here := edge.pop())
        edge += [
            x
            for x in squares
            if x not in reached and abs(x[0] - here[0]) + abs(x[1] - here[1]) == 1
        ]
    return len(reached) == len(squares)


def random_game(rules, lexicon, seed):
    """Yield a game after each turn. Every play that is no word is challenged off."""
    rng = random.Random(seed)
    game = CardGame.new(
        rules, lexicon, players=2 + seed % (5 if len(rules.deck) > 50 else 2), seed=seed
    )
    while game.outcome is None:
        roll, rack = rng.random(), game.racks[game.turn]
        if roll < 0.1 and len(game.bag) >= 7:
            game = game.apply(Exchange(Rack(bytes(rng.sample(rack._codes, 3)), rack.alphabet)))
        elif (best := game.best_play()) is None:
            game = game.apply("pass")
        elif roll < 0.25:
            letters = dict(zip(best.move.squares, best.move.letters[::-1], strict=True))
            game = game.apply(best.move.from_squares(letters, game.table.board)).apply(Challenge())
        else:
            game = game.apply(best)
        squares = game.table.board.tiles()
        assert all_cards(game) == Rack.full_set(rules.deck)
        assert is_connected(squares)
        assert all(word in lexicon for word in game.table.words())
        yield game


@pytest.mark.bulk
@pytest.mark.parametrize("batch", range(4))
def test_seeded_games_keep_every_card_and_a_table_of_whole_words(batch, lexicon):
    for seed in range(batch * 50, batch * 50 + 50):
        *_, game = random_game(RULES, lexicon, seed)
        assert len(all_cards(game)) == 112
        assert CardGame.from_json(game.to_json(), lexicon) == game


@pytest.mark.parametrize("seed", range(4))
def test_a_game_saves_and_loads_after_any_turn(seed):
    for game in random_game(CardRules(tile_set=TOY_TILES, doubles=3), TOY_WORDS, seed):
        assert (
            CardGame.from_json(game.to_json(), TOY_WORDS)
            == game
            == pickle.loads(pickle.dumps(game))
        )
        for view in game.view(0), game.view():
            assert CardView.from_json(view.to_json(), TOY_WORDS) == view


GAME = play(dealt("CHATEEK", "OUR2EEE"), "H8 CHAT", "11H TOUR x2", Challenge(), "-K", "pass")


def test_saves_of_version_1_still_open():
    samples = Path(__file__).parent / "version1"
    game = CardGame.from_json((samples / "game.json").read_bytes(), WORDS)
    assert (game, game.scores) == (GAME, (8, 8))
    assert CardView.from_json((samples / "view.json").read_bytes(), WORDS) == GAME.view(0)


@settings(max_examples=100)
@given(st.sampled_from([..., None, True, -1, 0, 1, "", "A", "pass", [], {}]), st.data())
def test_any_edit_gives_a_sound_game_or_a_clear_error(junk, data):
    text = GAME.to_json()
    path = data.draw(
        st.sampled_from([x for x in json_paths(json.loads(text)) if x[1:2] != ("tile_set",)])
    )
    try:
        loaded = CardGame.from_json(edited(text, path, junk), WORDS)
    except ScrabbleError as error:
        assert error.code.startswith("save-")
    else:
        assert all_cards(loaded) == Rack.full_set(loaded.rules.deck)
