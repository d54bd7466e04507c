# Times and dates are CLDR patterns. .sharp is for a whole hour.
format-time = h:mma
    .sharp = ha
format-date = d MMM
    .year = d MMMM y
format-moment = { $date }, { $time }

format-entry = <b>{ $term }</b> – { $text }

# Quotation marks, and those within a quotation.
format-quotes =
    .open = “
    .close = ”
    .inner-open = ‘
    .inner-close = ’
