# Model-written openings of pages. `$S` is the subject's name; `$he`, `$his` and `$him` refer to it.
# A subject without a `name` is a person.
actor:
  opens: |
    $S$born is a $nation $actor.
    $S$born is a $nation $actor and <model|singer|comedian|producer>, known for $his role in $work.
    $S is a $nation <stage and screen|film and television> $actor.
  goes_on: |
    $he made $his debut in the $past film $work.
    $he is best known for playing $role in the $network series $work.
    $he trained at $school and began $his career on stage.
    $his films include $work ($past) and $work2 ($past2).
filmmaker:
  opens: |
    $S$born is a $nation <film director|screenwriter|producer|composer|filmmaker|designer>.
    $S is a $nation director, writer and producer based in $town.
  goes_on: |
    $his first feature, $work, was released in $past.
    $he has worked with $others on several projects.
musician:
  opens: |
    $S$born is a $nation <singer|rapper|singer-songwriter|musician|DJ and record producer|guitarist>.
    $S is a $nation $music singer and songwriter from $town.
  goes_on: |
    $his debut album, $work, was released in $past.
    $he rose to fame with the single "$work".
    $he was a member of $band until $past.
writer:
  opens: |
    $S$born is a $nation <writer|novelist|poet|journalist and author|playwright|historian>.
  goes_on: |
    $his first $book, $work, was published in $past.
    $his work has been translated into $few languages.
    $he lives in $town.
footballer:
  opens: |
    $S$born is a $nation <professional |>footballer who plays as a $position.
    $S$born is a $nation <basketball|rugby union|ice hockey|baseball|rugby league|handball> player.
  goes_on: |
    $he began $his career at $team, making $his debut in $past.
    $he has previously played for $team and $team2.
    $he made $number appearances for $team.
coach:
  opens: |
    $S$born is a $nation <football manager|basketball coach|football coach> and former player.
  goes_on: |
    As a player, $he spent $few seasons with $team.
    $he coached $team from $past.
athlete:
  opens: |
    $S$born is a $nation $sport.
    $S is a $nation professional $sport from $town.
  goes_on: |
    $he competed at the $past $games.
    $he won a $medal medal at the $past $games.
    $he turned professional in $past.
politician:
  opens: |
    $S$born is a $nation <politician|lawyer and politician|diplomat|civil servant|judge>.
    $S is a $nation politician of the $party.
  goes_on: |
    $he was first elected in $past.
    Before entering politics, $he worked as a <teacher|lawyer|nurse|farmer>.
    $he served on the $town City Council for $few years.
scholar:
  opens: |
    $S$born is a $nation <scientist|academic|economist|engineer|architect|physician|entrepreneur|business executive|activist>.
    $S is a $nation professor of $field at $school.
  goes_on: |
    $he received $his doctorate from $school in $past.
    $he joined $firm in $past.
band:
  name: $band
  noun: the band
  opens: |
    $S is a $nation $music band formed in $town in $past.
    $S is a $music <duo|group|band> from $town, $region.
  goes_on: |
    The group consists of $others.
    Their debut album, $work, came out in $past.
company:
  name: $firm
  noun: the company
  opens: |
    $S is a $nation $trade company <headquartered|based> in $town.
    $S is a $trade company founded in $past by $person.
  goes_on: |
    It has offices in $town and $town2.
    The company employs about $count people.
club:
  name: $team
  noun: the <club|team>
  opens: |
    $S is a <professional |><football|basketball|rugby|hockey> <club|team> based in $town, $country.
  goes_on: |
    The club was founded in $past.
    They won the $cup in $past.
town:
  name: $town
  noun: the town
  opens: |
    $S is a town in $region, $country.
    $S is a <market |coastal |small >town and municipality in $region.
  goes_on: |
    It lies $number km north of $town.
    The town grew around a mill on the $coined River.
venue:
  name: $venue
  noun: the venue
  opens: |
    $S is a <multi-purpose |sports |concert >venue in $town, $country.
  goes_on: |
    It opened in $past and holds $count people.
    It was designed by $person.
school:
  name: $school
  noun: it
  opens: |
    $S is a <public|private> institution in $town, $region.
  goes_on: |
    It was established in $past.
    About $count students are enrolled.
film:
  name: $work
  noun: the film
  opens: |
    $S is a $nation $genre film directed by $person.
    $S is a $genre film written by $person and starring $others.
  goes_on: |
    The story follows a young teacher who returns to $town.
    Filming took place in $town and $region.
series:
  name: $work
  noun: the series
  opens: |
    $S is a $nation $genre television series created by $person.
  goes_on: |
    It premiered on $network in $past.
    The series stars $others.
song:
  name: $work
  noun: the song
  opens: |
    "$S" is a song by $nation <singer $person|band $band>.
  goes_on: |
    It was released in $past as the lead single from $work.
    It was written by $others.
book:
  name: $work
  noun: the book
  opens: |
    $S is a $past <novel|book|manga series|memoir> by $person.
  goes_on: |
    It is set in $town during the war.
    It was a bestseller in $country.
product:
  name: $product
  noun: it
  opens: |
    $S is a $goods developed by $firm.
    $S is an open-source <library|tool|server> for <data analysis|building websites|sending mail>.
  goes_on: |
    It was first released in $past.
    It is used mainly in $country.
contest:
  name: <$town|$surname> <Open|Cup|Trophy|Prize|Marathon|Championship>
  noun: it
  opens: |
    The $S is an annual <competition|contest|event> held in $country.
  goes_on: |
    It was first held in $past.
    It is organised by $firm.
party:
  name: <$noun|$adjective|$region> <Party|Alliance|Movement>
  noun: the party
  opens: |
    The $S is a <liberal|conservative|green|regionalist> political party in $country.
  goes_on: |
    It was founded in $past by $person.
genus:
  name: $coined
  noun: the genus
  opens: |
    $S is a genus of <moths|beetles|flowering plants|frogs|fungi|sea snails>.
  goes_on: |
    It was first described by $person in $past.
