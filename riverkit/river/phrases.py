"""The words that segments are described with. Each list goes by what the water looks like, never by the truth."""

from riverkit.rules.journey import Water


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.replace("'", "’").replace("\n", "|").split("|") if line.strip()]


OWNERS = _lines("""
Alder|Badger|Beggar's|Bishop's|Bittern|Blackthorn|Bramble|Cooper's|Crooked|Crow|Cuckoo|Drover's|Eel|Elder
Ferryman's|Fiddler's|Flint|Fool's|Foxglove|Friar's|Goose|Greybeard|Hag's|Harrow|Hazel|Hermit's|Heron|Hollow
Hornbeam|Jackdaw|Juniper|King's|Lantern|Larch|Lost|Magpie|Marten|Miller's|Moonwort|Nettle|Old Nan's|Osier
Owl|Pedlar's|Pike|Pilgrim's|Piper's|Poacher's|Queen's|Raven|Red|Reeve's|Rook|Rowan|Salmon|Sexton's|Shepherd's
Silver|Sloe|Smuggler's|Sorrel|Stag|Tanner's|Teal|Thistle|Tinker's|Toad|Vixen|Warden's|Whin|Widow's|Witch|Wolf
Wren|Yarrow|Yew|Adder|Bailiff's|Candle|Cinder|Curlew|Dyer's|Fuller's|Gorse|Holly|Iron|Lark|Mallow|Penny|Quarry
""")

PLACES: dict[Water, list[str]] = {
    1: _lines("Pool|Mere|Reach|Slack|Mirror|Meander|Deeps|Lull|Broad|Sleep"),
    2: _lines("Riffle|Run|Shallows|Ford|Bend|Ripple|Glide|Gravels|Wash|Crossing"),
    3: _lines("Race|Rapids|Tumble|Stairs|Elbow|Scramble|Steps|Rush|Chop|Jig"),
    4: _lines("Gorge|Gauntlet|Teeth|Narrows|Flume|Gallop|Throat|Sluice|Ravine|Rattle"),
    5: _lines("Cauldron|Maw|Fury|Grinder|Churn|Ruin|Anvil|Thunder|Grave|Kettle"),
    "blocked": _lines("Jam|Tangle|Snag|Gate|Choke|Barricade|Slip|Sieve"),
    "waterfall": _lines("Falls|Leap|Force|Veil|Plunge|Spout|Drop|Brink"),
}

WATERS: dict[Water, list[str]] = {
    1: _lines("""
    The river lies flat and brown, hardly moving.
    Lily pads close behind the boats without a sound.
    A fallen leaf keeps pace with you, and then falls back.
    The water is so still that the trees hang in it.
    Each oar leaves a ring that spreads to both banks.
    Green scum parts slowly before the bow.
    The channel widens, and the current all but stops.
    Insects skate on water as smooth as a plate.
    You can count the pebbles on the bottom.
    Long weeds barely lean in the stream.
    The loudest thing here is the drip from your oars.
    The river wanders in wide, sleepy loops.
    A skin of pollen lies unbroken from bank to bank.
    Dark, deep water slides by without a crease.
    """),
    2: _lines("""
    The river chuckles over a bed of gravel.
    Small, even waves slap at the bow.
    A broad tongue of smooth water runs between low rocks.
    The current picks up, and the way is plain to see.
    Light breaks on a long, shallow riffle.
    The stream swings briskly round a shingle bar.
    A few round stones show, with room to spare between.
    The boats begin to nod, like horses at a trot.
    Flecks of foam hurry along an open channel.
    The water wrinkles and quickens over sand.
    You hear a steady rustle, like wind in barley.
    Low ripples run in rows from bank to bank.
    The river slopes gently away down a wide lane.
    Clear water tugs at the trailing branches.
    A little spray comes aboard, and nothing worse.
    The current braids and unbraids round low shoals.
    Ankle-high waves mark an easy road down the middle.
    The river hums along, quick and good-tempered.
    Eddies dimple the edges of a clean, fast channel.
    The banks slip by at a jogging pace.
    A string of bubbles shows just where to steer.
    Bright water skips down a few shallow steps.
    """),
    3: _lines("""
    Waves stand up at odd angles, as high as the gunwale.
    The river breaks round three black rocks.
    You must raise your voices over the water.
    A ragged line of white runs across the channel.
    The current lurches left, then thinks better of it.
    Steep, choppy waves come from two sides at once.
    A drowned stump splits the stream into two rough arms.
    The river humps its back over hidden ledges.
    Spray bursts from a boulder in midstream.
    The way through is there, but it has a kink in it.
    Brown waves curl over and fall back on themselves.
    The water heaps against a bend and sheers away.
    A branch ahead of you ducks under, and bobs up far off.
    Whitecaps jostle like sheep in a gateway.
    The channel tilts, and the boats start to buck.
    Rocks show and vanish between uneven swells.
    """),
    4: _lines("""
    White water runs on as far as you can see.
    Boulders as big as carts crowd the channel.
    The banks close in, and the river begins to roar.
    Wave follows wave, with no calm between.
    Foam streams between rocks set like bad teeth.
    The river runs visibly downhill, white all the way.
    A cold wind blows up from a long chute of spray.
    The current slams from one stone wall to the other.
    Great slabs lean in the stream, each with a bow wave.
    You have to shout, and still nobody hears.
    A broken oar spins in the only eddy in sight.
    Chest-high waves march away round the bend.
    The river pours through a maze of dripping rock.
    There is no place to stop for a very long way.
    Water piles high on the rocks and tears itself in two.
    A long stair of foam drops between crags.
    """),
    5: _lines("""
    The river goes mad: all foam, holes and thunder.
    You feel the noise through the planks before you see why.
    A whole tree goes in ahead of you, and comes out as sticks.
    Water explodes off the rocks, higher than a house.
    Ledge after ledge drops away into boiling white.
    There is more air than water here, and more rock than either.
    The channel plunges into a slot full of spray.
    Black pits open in the foam, and close again.
    Boulders knock together somewhere beneath you.
    The river rears up and falls on itself.
    You look for a way through, and keep on looking.
    The ground shakes. Everything ahead is white.
    """),
    "blocked": _lines("""
    Fallen trunks lie locked from bank to bank.
    Half a hillside has slid into the river.
    The water hisses away through a wall of driftwood.
    A dead oak bars the way, its limbs full of wreckage.
    The river vanishes under a heap of mossy boulders.
    Years of floods have woven a fence across the stream.
    A storm has laid a whole grove across the channel.
    The stones of a fallen arch choke the river.
    """),
    "waterfall": _lines("""
    The river ends at a clean line, with treetops beyond.
    Mist rises ahead, and a rainbow stands in it.
    The whole river slides over a cliff.
    A deep boom comes up from somewhere far below.
    Smooth as glass, the water bends down out of sight.
    Swifts wheel below you, past the river's edge.
    A log ahead tips up its tail and is gone.
    The stream leaps from a lip of rock into empty air.
    """),
}

BANKS = _lines("""
A heron watches you go.
The air smells of wild garlic.
Willows trail their fingers on both sides.
A rotten jetty leans from the left bank.
Someone has tied red rags to a thorn tree.
A kingfisher flashes by.
Ferns drip from a shelf of rock.
A doe lifts her head from the reeds.
Old axe marks scar the pines.
A stone face peers out of the ivy.
Midges hang in a shaft of sun.
A woodpecker drums, far off.
An empty eel trap swings on its rope.
The banks are red clay, full of martins' holes.
Crows quarrel overhead.
A cold campfire blackens a spit of sand.
Roots arch out of the bank like ribs.
There is woodsmoke on the wind.
A boot hangs from a branch, high above the water.
Birches crowd down to the edge.
Frogs fall silent as you near.
A mill wheel rots beside no mill.
Yellow irises line the shallows.
The forest meets overhead, and it is dim.
A cairn stands on the right bank, freshly mended.
Moss hangs from every bough.
Something has eaten the bark here.
A rusted chain runs from a tree into the water.
Brambles hang out, heavy with fruit.
Bees drone in a split lime.
Lightning has burnt one tall fir black.
A fox trots level with you for a while.
The mud smells of bad eggs.
Steps cut in the rock lead up to nothing.
Thistledown drifts across the water.
A cuckoo calls and calls.
A ram's skull has been set on a pole.
Flood litter hangs in the hazels.
White blossom falls into the boats.
A rope bridge dangles in two halves.
The cliffs are banded grey and gold.
Wild pigs crash off through the rushes.
A milestone lies on its side, its number worn away.
Dragonflies patrol the margin.
The trees here are all dead.
A child's toy boat is caught in the sedge.
Toadstools climb a stump like stairs.
A spring stains the bank orange.
A roofless chapel stands among nettles.
Spiders have netted every bush.
A cloud passes, and the day turns cold.
Two initials are cut in a beech.
Trout rise under the far bank.
A charcoal burner's hut has fallen in.
A bell sounds once, deep in the forest.
Pine needles lie thick on every ledge.
A grass snake suns itself on a log.
Fishing floats are tangled in an alder.
Honeysuckle smothers a dead elm.
A hawk hangs over a clearing.
An old grave has begun to slide down the bank.
Aspens shiver, though there is no wind.
Ducks go up in a clatter.
A ladder leans against an oak, far from any house.
Mint grows thick along the shore.
A brief shower patters by.
Three standing stones look down from a knoll.
Squirrels scold you from tree to tree.
Blue hills show through a gap.
""")
