# Foreign speech.
speech-word = { $word } – { $means }
told-words_learned = 🗣 { $name } has other names for things, and some are starting to make sense: { $words }.
sheet-words = 🗣 Islanders’ words: { $words }.
guess-risk = a guess; if wrong – { $costs }
    .free = a guess
    .fatigue = fatigue
    .raid = a worse raid
    .goods = lost goods
    .noise = noise
    .time = lost time
