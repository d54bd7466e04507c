# What is wrong with a pack. Plain text: each follows the name of a file and of a card.

fault-in-text = text { $key }: { $cause }

## Files

fault-bad-archive = the archive cannot be opened: it is damaged, has a password, or is not an ordinary zip
fault-many-files = more than { $most } files
fault-too-large = the files are over { $most } KB in all
fault-large-card-files = the .toml files are over { $most } KB in all
fault-too-heavy = the check did not finish within { $seconds } s and { $most } MB; make the pack simpler, or send it again
fault-misnamed = not read because of how its name ends; rename it to { $name }
fault-file-name = the name is too long or has invisible characters; rename the file
fault-same-name = two files have this name; rename one
fault-nothing-read = nothing was read: there is no .toml file{ $others ->
        [none] {""}
       *[some] {" "}among { $others }
    }
fault-no-texts = there is no .ftl file with the cards' texts
fault-unreadable = cannot be read: { $detail }
fault-not-utf8 = not UTF-8; save it again in that encoding
fault-rich-text = saved as rich text (RTF); save it as plain text
fault-long-line = line { $line } is over { $most } characters
fault-deep-brackets = brackets are nested too deeply
fault-toml = { $detail }, in line { $line }: { $quote }
fault-toml-twice = line { $line } defines what is already defined: { $quote }
fault-fluent = { $detail }, in line { $line }: { $quote }
fault-curly-quotes = line { $line } has curly quotes, and needs straight ones ("): { $quote }
fault-odd-space = line { $line } has a no-break or an invisible space, and needs a plain one: { $quote }
fault-tab = line { $line } is indented with a tab, and needs spaces: { $quote }
fault-no-scenario = there is no scenario called '{ $name }'; there are { $known }
fault-no-pack = there is no pack with the hash { $name }
fault-shipped-texts = { $detail }

## Fields

fault-no-deck = there is no deck called '{ $name }'
fault-defined = already defined in { $where }
fault-id = an id is lower-case Latin letters, digits and _, and at most 28 of them fit a button
fault-colour = a colour is written as "#rrggbb"
fault-no-field = there is no such field
fault-required = this field is required
fault-one-of = must be one of { $values }
fault-at-least = must be at least { $n }
fault-at-most = must be at most { $n }
fault-few-entries = too few entries: at least { $n }
fault-many-entries = too many entries: at most { $n }
fault-long-word = over { $most } characters
fault-wrong-type = must be { $wanted ->
        [number] a whole number
        [string] a string in quotes
        [switch] true or false
        [list] a list in square brackets
       *[table] a table
    }
fault-unknown = unknown { $kind ->
        [flag] flag (no card remembers it)
        [goods] or priceless item
        [throw] last throw
       *[other] { $kind }
    } '{ $name }'

## What a pack may hold

fault-no-cards = no cards
fault-many-cards = { $n } cards, and a pack may have { $most }
fault-not-a-card = a pack holds cards and at most one scenario, and cannot change the rulebook's tables
fault-shipped-id = the id is taken by the game's own { $where }, which a pack cannot replace
fault-shipped-flag = the flag '{ $name }' belongs to the game's own cards: a pack may ask for it, but not set or clear it
fault-shipped-text = it belongs to the game's own card { $name }, which a pack cannot reword
fault-endless-meeting = a resident cannot `meet` another, or the meetings might never end
fault-deep-scene = one way through it has { $n } nodes, and { $most } is the most
fault-many-ways = over { $most } ways lead through it

## Scenarios

fault-two-scenarios = a folder or a pack holds one scenario, and a folder bears its id
fault-no-heading = missing from the scenario's folder
fault-not-own = a scenario cannot have `{ $name }` of its own
fault-own-deck = '{ $name }' is not a deck that a scenario can have to itself
fault-leave-out = '{ $name }' is not a shared card that can be left out
fault-flag-left-out = no card of the scenario '{ $scenario }' remembers '{ $name }'
fault-gap-chapter = no card that can always be dealt in chapter { $chapter }
fault-gap-distance = no { $name } place
fault-gap-presets = fewer than { $least }, so a player could be left without one
fault-gap-ending = no fallback: one card must have no `when`
fault-gap-fate = no fallback for the fate '{ $name }': one card must ask for nothing else
fault-gap-throw = no fallback after a last throw: `throw = "any"` with `{ $name }` { $value }

## Cards

fault-id-taken = the id is taken in { $where }
fault-skill-taken = { $name } has this skill, and a party may not repeat one
fault-not-at-home = `{ $name }` does not work at home
fault-not-on-sortie = `{ $name }` does not work on a sortie
fault-not-in-deck = `{ $name }` does not work in this deck
fault-needs-nodes = trade, fight, meet and leave work only in a card with nodes
fault-two-takeovers = one node may have only one of trade, fight, meet and leave
fault-nowhere = no place where it can be dealt has the setting '{ $name }'
fault-dealt-ahead = this deck is dealt ahead, so its cards cannot have a `when`
fault-noisy-perk = a perk may lower the noise, but not raise it
fault-late-goal = the third chapter has no goal
fault-place-at-home = only a trial on a sortie can have a `place`
fault-resident-start = a resident's `start` only offers ways to talk: no trade, fight, meet or leave
fault-after-nothing = `after` counts days from a `flag` or a `chose`, and there is neither
fault-overbuilt = `start` puts { $n } { $item } into { $name }, whose printed cost has { $most }
fault-few-searches = only { $n } exploration cards fit its `settings` in chapter { $chapter }, and a night can take { $least }
fault-wish-fields = a wish cannot have { $name }; its `do` takes { $known }
fault-free-wish = a wish must cost the house something, and give it nothing
fault-one-family = two traits of one family
fault-dear-preset = costs { $n } points; a ready-made character must fit the sure { $most }
fault-house-doors = needs exactly one entrance and one cellar
fault-house-overlap = two cells stand in one place
fault-house-holes = needs at least 3 holes
fault-house-no-way = no way leads to { $name }
fault-house-piles = needs at least 3 piles that are open at the start
fault-stray-escape = `escape` works only in a last throw
fault-stray-debt = only a way out may set a debt's flag
fault-stray-throw = `throw` works only in an ending or an epilogue
fault-debt-day = a debt's `when` is a `flag` and an `after` of 1 or more, so that it comes on its day
fault-debt-twice = another debt has the flag '{ $name }'
fault-personal-vote = the whole house decides on this card, so its `when` cannot be about one character
fault-no-refusal = `start` must ask and do nothing else, and its safe option must refuse, with no effect
fault-no-price = an option of `start`, with no check, must lead straight to where a debt's flag is set
fault-throw-shape = needs a `luck` check, and last nodes with an `escape`: "nobody" in `fail`
fault-throw-alone = somebody must be left to escape, so it needs `survivors = [2, 8]`
fault-needs-other = `{ $name }` needs a card with `other`
fault-stray-asks = `asks` works only in a night scene with `pair`
fault-stray-shared = `shared` works only in `other`
fault-mission-reward = a mission teaches either a `skill` or a `trait`
fault-no-word = `words` has no `{ $name }`
fault-guess-unspoken = `{ $name }` is not in the card's `speech`
fault-guess-risk = an option with `guess` leads without a check to a last node, which may cost only `time`, `noise`, fatigue, `steal` or `raid`
fault-no-lock = there is no lock to pick in this deck
fault-private-start = `start` asks the actor and does nothing, since a scene that is ignored costs nothing
fault-many-taps = a path takes { $n } taps of the { $name }, and { $most } is the most
fault-other-unasked = can end the scene before the other is asked

## Nodes

fault-no-start = no 'start' node
fault-no-node = unknown node { $name }
fault-unreachable = unreachable node { $name }
fault-loop = nodes go round in a loop: { $name }
fault-two-exits = has more than one of options, roll and go
fault-roll-keys = a roll's keys are the highest d10 face of each row, and the last is 10
fault-many-options = more than { $most } options
fault-no-talk = needs a way to talk, not named { $name }
fault-no-safe = no default way out: mark exactly one option `safe`
fault-dear-safe = no default way out: the safe option may not need or cost anything
fault-half-check = `check`, `go` and `fail` come together
fault-time-at-home = time and noise exist only on a sortie

## The rulebook's tables

fault-row-missing = missing, and the rules need it
fault-long-idea = the id is too long to share a study's button with { $name }
fault-either = `either` has exactly one of `takes` and `gives`
fault-boost = the boost saves more than `either` takes

## Texts

fault-text-missing = missing
fault-text-empty = is empty
fault-text-long = { $n } characters, and only { $most } fit
fault-text-expands = expands far past the { $most } characters that fit
fault-text-lines = too many lines: at most { $most }
fault-text-names = names someone more than { $most } times
fault-text-nesting = braces and references go more than { $most } deep, or round in a loop
fault-text-variables = uses a variable or an attribute that it does not have (variables here: { $known })
fault-text-function = the only function is G. G takes a gender and both of its forms: G($g, "he", "she")
fault-text-selector = a text may vary only by $g, $wg or $og
fault-text-reference = refers to { $name }, which is not in this pack
fault-text-markup = cards are plain text: no <, > or &
fault-text-control = holds the control character { $name }
fault-text-gender = no gender forms in '{ $quote }'; wrap the verb in G(…)
