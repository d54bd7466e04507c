## What `shelterbot doctor --chat` posts. $number is the row in the operator's table.

doctor-sample = Bot check no. { $number }. This message will soon disappear.
doctor-filler = A long text for the check.
