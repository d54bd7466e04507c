# Errands, their missions and stand-ins.
errand-open = 🚶 Errand
hint-errand = 💡 Once a game you can leave for a day or two and learn something: “My menu” → “Errand”.
errand-offer =
    <b>{ $title }</b> · { $days ->
        [1] one day
       *[2] two days
    }
    { $about }
errand-stand-in = 🚪 Call a stand-in
    .about = 🚪 <b>Stand-in.</b> Rather than sit idle, call in a second character, who comes in the morning and stays yours to the end. That’s one more mouth, and a bigger house is raided harder. A stand-in doesn’t count towards a win.
join-stand-in =
    <b>Who will stand in?</b>
    Choose a second character. They’ll be let in next morning if your first is away on the errand, and after that you play both.
mission-gain = 🎓 <b>{ $title }.</b> { $about }
mission-prowess = More prowess
    .about = One more reroll in a fight and on watch.
mission-inventory = A bigger load
    .about = Room for one more thing in the bag on a run.
mission-result = <i>On returning: { $result }</i>
mission-hint = <i>You can answer any time before the return; the game isn’t waiting for you. What is learnt here stays with you even if you don’t answer.</i>
told-mission_back = 🚶
sheet-mission = 🚶 From the errand “{ $title }”:
chronicle-mission = { $gain } (from the errand “{ $title }”)
