# Words that tell nothing of what a text is about.
>-
  a about all also am an and any are as at be been being but by can could did do does for from get give had has have how
  i if in into is it its just me much my of on or our out s should so some t tell than that the their them then there
  these they this those to up us very was we were what when where which who why will with would you your
