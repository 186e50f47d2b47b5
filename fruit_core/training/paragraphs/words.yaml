# Model-written fillings for the slots of the other banks. `$person2` is a second `$person`.
# `<a|b>` is a choice. `$coined` is a name that no model has seen.
man: Omar|Henrik|David|George|Ivan|Kofi|Marek|Oliver|Rahul|Thomas|Victor|Yusuf|James|John|Luca|Pedro|Daniel|Kenji|Samuel|Andre|Michael|Paul|Arjun|Felix|Tom|Ben|Carlos|Ali|Robert|Chris|Nikolai|Sean|Eric|Hugo|Adam|Jack
woman: Anna|Lucy|Priya|Mei|Fatima|Helen|Julia|Laura|Nadia|Paula|Sofia|Zoe|Maria|Sarah|Emma|Grace|Ingrid|Amara|Claire|Elena|Hannah|Leila|Nina|Rosa|Kate|Alice|Diana|Eva|Megan|Ruth|Carmen|Olivia
surname: $coined|$coined|$coined|$common|$common|$common|$common|$common|$common|$common|$common-$common2
common: Walsh|Kim|Silva|Novak|Patel|Berg|Moreno|Fischer|Hughes|Rossi|Chen|Murray|Khan|Costa|Reid|Jensen|Dubois|Tanaka|Bailey|Okafor|Weber|Singh|Foster|Lopez|Ward|Ivanov|Grant|Nolan|Hayes|Meyer|Park|Sharma|Bell|Romano|Doyle|Santos|Webb|Larsen|Cohen|Price|Holt|Marsh|Vega|Quinn|Brandt|Lowe|Barnes|Wong|Fraser|Keller|Mills|Rao|Stone|Burke|Lang|Ortiz|Shaw|Dean|Ford|Nash
person: <$man|$woman> $surname
role: $man|$woman|$person|$person|<Dr.|Detective|Captain|Aunt|Officer> $surname
adjective: Silent|Last|Broken|Golden|Hidden|Long|Wild|Red|Lost|Bright|Cold|Little|Secret|Dark|Open|Perfect|Second|Blue|Burning|Quiet|Endless|Strange|Good|Final|Electric|Northern|Empty|Sweet
noun: Harbour|Summer|River|Promise|Garden|Night|Road|Heart|Storm|Kingdom|Mirror|Island|Signal|Winter|Horizon|Shadow|Fire|Letter|Game|Dream|City|Echo|Crown|Witness|Ocean|Sky|Machine|Paradise|Valley|Ghost|Line|Moon|Hour|Glass
work: $adjective $noun|The $adjective $noun|The $noun|$noun of the $noun2|$noun and $noun2|$coined|$coined $coined2|A $adjective $noun|$woman's $noun|Beyond the $noun|No $noun|$noun 2|Into the $noun|$adjective
town: $coined|$coined|<North|Port|New|San|East> $coined|$common <Hill|Cross|Bay>|Leeds|Denver|Lyon|Osaka|Perth|Porto|Austin|Turin|Mumbai|Lagos|Glasgow|Toronto|Prague|Boston
region: Ohio|Kent|Bavaria|Ontario|Kerala|Texas|Victoria|Oregon|Wales|Georgia|Quebec|Michigan|$coined|$coined County|Queensland|Virginia
country: France|Japan|Brazil|Kenya|Canada|India|Spain|Norway|Mexico|Poland|Australia|Italy|Germany|Nigeria|Sweden|Turkey|China|Ireland|Chile|Egypt
nation: American|British|Indian|Canadian|French|Australian|German|Spanish|Nigerian|Japanese|Brazilian|Irish|Swedish|Italian|South Korean|Dutch|Polish|Mexican|English|Scottish
team: $town <United|City|Athletic|Rovers|Town|Wanderers>|FC $town|$town <Hawks|Tigers|Giants|Kings|Bears|Sharks>|$coined
firm: $coined|$surname <Group|Systems|Energy|Bank|Media|Holdings|Foods|Motors|Airlines|Capital>|$noun <Labs|Partners|Industries>
band: $adjective $noun|The $noun Brothers|$coined|$noun Club|$noun $noun2
label: $noun Records|$surname Music|$coined Entertainment
network: Netflix|BBC One|HBO|ITV|NBC|Channel 4|Hulu|CBS|$coined TV|Amazon Prime Video|Fox
school: University of $town|$surname College|$town State University|$town Institute of Technology|$town High School
body: $town <City Council|Museum|Hospital|Symphony Orchestra|Port Authority>|National <Science|Arts|Health|Transport|Water> <Council|Agency|Board|Foundation>|$school|$firm|Bank of $country|$nation <Football|Medical|Bar> Association
venue: $surname <Stadium|Arena|Park|Hall|Field|Theatre>|$town <Arena|Stadium|Convention Centre|Circuit>
structure: $town <Bridge|Tower|Library|Cathedral|Airport|Dam|Town Hall>|$surname <House|Building|Memorial>|$venue
party: Labour Party|Green Party|Liberal Party|Democratic Party|Republican Party|$noun Alliance|People's Party|Conservative Party|National Front of $region
seat: $town|$town <North|South|East|West|Central>|$region's $nth district
chamber: Parliament|$region Senate|$region House of Representatives|National Assembly|Legislative Assembly|House of Commons
ministry: Health|Finance|Education|Defence|Justice|Transport|Foreign Affairs|Agriculture|Culture|Energy|Labour|the Interior
office: Minister of $ministry|Secretary of State for $ministry|Mayor of $town|Governor of $region|Ambassador to $country|Attorney General|Speaker of the $chamber|Deputy Prime Minister|Bishop of $town|Chief Justice of $region
post: president|chief executive|director|chair|CEO|managing director|vice-chancellor|artistic director|chief financial officer|secretary-general|dean|editor-in-chief
league: Premier League|Serie B|League One|Major League Soccer|$nation <Super|First|Premier> League|$region League|Second Division|Championship|National League
cup: $nation <Cup|Open|Masters|Grand Prix>|$town <Open|Classic|Trophy|Marathon|International>|$surname <Cup|Trophy|Shield>|$games
games: Summer Olympics|Winter Olympics|Summer Paralympics|World Championships|European Championships|Asian Games|Commonwealth Games|Pan American Games|World Cup|African Games
discipline: <men's|women's|mixed> <relay|doubles|team event>|<100|200|400|800|1500> metres|long jump|<50|100|200> metre <freestyle|backstroke|butterfly>|<57|63|74|81> kg event|time trial|marathon|singles|slalom|javelin throw|sprint
medal: gold|silver|bronze
position: midfielder|defender|forward|goalkeeper|winger|centre-back|striker
sport: swimmer|sprinter|cyclist|tennis player|judoka|rower|boxer|wrestler|skier|golfer|racing driver|badminton player|cricketer
award: $surname <Prize|Award|Medal>|$noun Award|$town <Book|Film|Music> Prize|National $noun Award
ceremony: $nth $surname Awards|$year $noun Awards|$year $town Film Festival|$nth $nation <Film|Music|Television> Awards
category: Best <Performance|Newcomer|Director|Screenplay|Album|Song|Supporting Role|Debut|Drama|Original Score>|<Artist|Record|Book> of the Year
festival: $town <Film|Music|Arts|Jazz> Festival|$noun Festival|$town International Film Festival
genre: drama|comedy|thriller|horror|romantic comedy|action|science fiction|crime drama|historical drama|fantasy|mystery|musical|war|animated|coming-of-age|biographical
film: film|film|film|television series|series|miniseries|web series|television film
music: rock|pop|folk|hip hop|jazz|country|metal|electronic|punk|R&B
book: novel|memoir|book|biography|short story collection|poetry collection|graphic novel|play
field: physics|history|economics|biology|chemistry|law|mathematics|linguistics|computer science|medicine
trade: software|mining|retail|shipping|media|insurance|food|pharmaceutical|energy|video game|construction
goods: smartphone|electric car|video game|operating system|camera|airliner|web browser|vaccine|console|database|satellite
product: $coined|$coined <One|Pro|X|3|500>|$noun <One|Pro|II>
show: Dancing with the $noun|$adjective Talent|The $noun Factor|Celebrity $noun|$country's Got Talent|Big $noun
nth: <2nd|3rd|4th|5th|7th|9th|12th|14th|21st|23rd|36th|48th|63rd>
ordinal: second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth
few: two|three|four|five|six
score: <2|3|4|5>–<0|1>
money: <£|€|US$$|$$>$number million|$$$digit.$digit2 billion
percent: $number.$digit%
cast: $person, $person2 and $S|$S, $person and $person2|$person, $S, $person2 and $person3|$S and $person|$person and $S|$person, $person2, $S, and $person3
others: $person and $person2|$person|$person, $person2 and $person3
made: directed|directed|produced|edited|composed|narrated|designed|illustrated|translated|choreographed|created|hosted|developed|photographed|arranged
did: founded|restored|opened|funded|designed|led|launched|organised|chaired|commissioned|sponsored|established|discovered|described|inaugurated|built|proposed|endorsed|investigated|purchased
thing: $structure|$noun <Project|Initiative|Foundation|Trust|Expedition>|$festival|$town <Accord|Inquiry|Report|Declaration>
disaster: flood|earthquake|wildfire|tornado|storm|landslide|explosion|cyclone
cause: cancer|a heart attack|pneumonia|a stroke|COVID-19|heart failure
moved: promoted|relegated
accolade: Most Valuable Player|Player of the Year|Rookie of the Year|Coach of the Year|Player of the Month
version: $digit.$digit2|$digit.$number.$digit2
# What other pages say besides, which the new sentence leaves out.
before: According to $firm7, |After months of talks, |As had been expected, |Despite some criticism, |Following the departure of $person7, |In a surprise, |Later, |However, |As reported by $person7,  |Meanwhile,
after: ", according to the $town7 Times|, which drew wide attention in $country7|, although $person7 had objected|, as $firm7 later confirmed|; $person7 called it a turning point|, while $person7 moved to $town7|, and the news was welcomed in $region7"
column: Ref. = ( $digit7 )|Notes = see below|No. = $number7|Source = $firm7|Status = Confirmed|Language = English|Notes = -
acted: moved to $town|signed a deal with $firm|sued $firm for $money|donated $money to the $thing|withdrew from the $cup|opened an office in $town|announced a partnership with $firm|filed for bankruptcy|sold a stake in $firm to $person|returned to $country|was fined $money|was suspended for $few months|received a grant from $school|launched a campaign against $firm|left the $noun Alliance|apologised to $person|raised $money for $town Hospital|took part in the $festival|adopted the name $coined|was cleared of all charges|bought land near $town|broke with $person|won a case against $firm|visited $country for the first time
treated: honoured|criticised|investigated|sued|recognised|banned|shortlisted|funded|reviewed|praised|selected|profiled|audited|endorsed
fellow: member|trustee|patron|director|board member|fellow|shareholder|adviser|co-owner
