postman = The Postman
postman-start = An old man with a postbag is sitting at the gate. The sorting office has been shut since September, but there are plenty of letters left, and he takes them round to the houses that are still standing. He hasn’t eaten today.
    .feed = Take him out a tin
    .sort = Sort the letters with him
    .pass = Say everyone has left
postman-fed = He eats half and puts the rest away in his bag. Then he asks how the name is spelt, and writes it carefully in a notebook: { $name }.
postman-found = { $name } finds a postcard sent to { G($g, "his", "her") } old address. It’s only about the weather, and how they really must meet.
postman-strangers = { $name } goes through the envelopes until dark. Two of the surnames are familiar, and both houses are gone.
postman-gone = The old man writes “gone away” on an envelope and walks on to the next gate.

postman_parcel = There is a small parcel on the porch: a bandage and a packet of coffee. The old address is crossed out, and above it in pencil: { $who }. Whoever it was sent to won’t be coming for it.

postman_leaflets = The postal depot was hit in the night, and the wind is blowing receipts down the street. Right by the gate lies a book in brown paper, which somebody ordered back in the summer.
    .radio = The Post Office asks people not to call for their parcels: the depot is under fire.

postman_boxes-start = A row of letter boxes in the hallway. The corner of a chemist’s packet sticks out of one, and its door is locked.
    .force = Bend the door back
    .pass = Walk past
postman_boxes-parcel = The tin rattles all the way up the stairwell. In the packet are some medicine and a note: “Mum, one after meals.”
