"""What is said on the farm, at the stall and in the wardrobe."""

from collections.abc import Iterator

from piggy_bank.practice.free_bank import HOLDS, every_move
from piggy_bank.speech import lines
from piggy_bank.speech.line import Line, counting

MOST_READ_OUT = 20

# The farm

WELCOME = Line("Welcome to your farm!")
WHERE_TO = Line("Where shall we go? Tap a place, or tap the green button.")
ARRIVED = Line("Look what has come to your farm!")
EVERYTHING = Line("Now you have everything from the stall. What a wonderful farm!")
NEW_FLOWER = Line("Look, a new flower has grown!")
SUNSET = Line("The sun is going down. What a lovely day it was!")
GOODBYE = Line("Goodbye! Thank you for playing.")

# Saving and spending

COINS_FOR_PLAYING = Line("Here are 8 coins for your piggy bank!")
COINS_FOR_EACH = Line("Here are 8 coins for each piggy bank!")
TO_SHOP = Line("To go shopping, tap the little stall.")
TO_BUY = Line("To buy something, tap it.")
TO_SAVE = Line("To keep saving, tap the green button.")
NOT_YET = Line("It will wait here while you save.")
TO_PAY = Line("To pay, tap your piggy bank. Then ring the bell.")
ALL_YOURS = Line("Thank you! It's all yours.")

# The wardrobe and the free bank

WHAT_TO_WEAR = Line("What will you wear? Tap it.")
NO_CLOTHES_YET = Line("Your clothes will go here. They come from the stall.")
FROM_THE_STALL = Line("That comes from the stall.")
JUST_FOR_FUN = Line("This bank is just for fun. To put coins in, tap a card.")
TO_TAKE_OUT = Line("To take a coin out, tap the bank.")

MASTERED = {
    "glance_5": Line("You can see how many, with just a look!"),
    "count_5": Line("You can count to 5!"),
    "compare_5": Line("You can tell who has more!"),
    "join_5": Line("You can put groups together!"),
    "count_10": Line("You can count to 10!"),
    "one_more": Line("You know the number before and the number after!"),
    "parts_5": Line("You know the parts of little numbers!"),
    "add_5": Line("You can add up to 5!"),
    "take_5": Line("You can take away from little numbers!"),
    "five_and_some": Line("You know 5 and some more!"),
    "compare_10": Line("You can tell which number is bigger!"),
    "count_on": Line("You can count on from any number!"),
    "doubles_10": Line("You know your doubles!"),
    "add_10": Line("You can add up to 10!"),
    "take_10": Line("You can take away from numbers up to 10!"),
    "pairs_10": Line("You know all the pairs that make 10!"),
    "missing_part": Line("You can find the missing part!"),
    "ten_and_some": Line("You know 10 and some more!"),
    "doubles_20": Line("You know the big doubles!"),
    "make_ten": Line("You can make 10 to help you add!"),
    "take_20": Line("You can take away from big numbers!"),
    "fives_tens": Line("You can add in big jumps!"),
    "pay_coins": Line("You can pay with every kind of coin!"),
}
NAME_OF = {
    "duck": Line("A duck!"),
    "sunflowers": Line("Sunflowers!"),
    "puppy": Line("A puppy!"),
    "ducklings": Line("Some baby ducks!"),
    "kitten": Line("A kitten!"),
    "strawberries": Line("Strawberries!"),
    "pony": Line("A pony!"),
    "butterflies": Line("Butterflies for the sunflowers!"),
    "lamb": Line("A little lamb!"),
    "pumpkins": Line("Pumpkins!"),
    "tortoise": Line("A tortoise!"),
    "snail": Line("A snail for the pumpkins!"),
    "piglet": Line("A piglet!"),
    "cherry-tree": Line("A cherry tree!"),
    "toadstools": Line("Spotty mushrooms!"),
    "calf": Line("A baby cow!"),
    "bluebird": Line("A bluebird for the bird house!"),
    "llama": Line("A fluffy llama!"),
    "bees": Line("Bees for the beehive!"),
    "peacock": Line("A peacock!"),
    "kite": Line("A kite for the sky!"),
    "swing": Line("A swing!"),
    "boat": Line("A sailing boat!"),
    "tractor": Line("A tractor!"),
    "bird-house": Line("A bird house!"),
    "ball": Line("A ball for the puppy!"),
    "tent": Line("A tent to play in!"),
    "teddy": Line("A teddy bear for the swing!"),
    "scarecrow": Line("A scarecrow!"),
    "yarn": Line("A ball of wool for the kitten!"),
    "windmill": Line("A windmill!"),
    "saddle": Line("A saddle for the pony!"),
    "slide": Line("A slide to play on!"),
    "wheelbarrow": Line("A wheelbarrow!"),
    "flag": Line("A flag for the tent!"),
    "train": Line("A little train!"),
    "beehive": Line("A beehive!"),
    "ribbon": Line("A ribbon for the lamb!"),
    "carrots": Line("Carrots for the wheelbarrow!"),
    "well": Line("A wishing well!"),
    "gnome": Line("A garden gnome!"),
    "tree-house": Line("A tree house!"),
    "blanket": Line("A blanket for the llama!"),
    "balloon": Line("A hot air balloon!"),
    "party-hat": Line("A party hat!"),
    "star-glasses": Line("Star glasses!"),
    "scarf": Line("A cosy scarf!"),
    "pirate-hat": Line("A pirate hat!"),
    "flower-crown": Line("A crown of flowers!"),
    "bow-tie": Line("A bow tie!"),
    "sunglasses": Line("Sunglasses!"),
    "wizard-hat": Line("A wizard's hat!"),
    "straw-hat": Line("A straw hat!"),
    "necklace": Line("A sparkly necklace!"),
    "fire-helmet": Line("A firefighter's helmet!"),
    "heart-glasses": Line("Heart glasses!"),
    "chef-hat": Line("A chef's hat!"),
    "bandana": Line("A bandana with dots!"),
    "propeller-cap": Line("A propeller cap!"),
    "eye-mask": Line("A superhero mask!"),
    "cowboy-hat": Line("A cowboy hat!"),
    "cow-bell": Line("A bell to wear!"),
    "rain-hat": Line("A rain hat!"),
    "goggles": Line("Swimming goggles!"),
    "viking-helmet": Line("A Viking helmet!"),
    "flower-garland": Line("A necklace of flowers!"),
    "bobble-hat": Line("A woolly hat!"),
    "round-glasses": Line("Round glasses!"),
    "sun-cap": Line("A cap for sunny days!"),
    "top-hat": Line("A top hat!"),
    "medal": Line("A shiny medal!"),
    "crown": Line("A golden crown!"),
}


def savings(coins: int) -> Line:
    if coins > MOST_READ_OUT:
        return Line("You have lots of coins!")
    if not coins:
        return Line("Your piggy bank is ready for coins.")
    return counting(coins, "You have {0} coin.", "You have {0} coins.")


def with_numbers() -> Iterator[Line]:
    """Bar those of paying, which is a problem like any other."""
    yield from map(savings, range(MOST_READ_OUT + 2))
    for holds in HOLDS:
        yield lines.bank_holds(holds)
        for move in every_move(holds):
            yield lines.whole_sum(move)
            if move.after > holds:
                yield lines.more_than(move.after, holds)
