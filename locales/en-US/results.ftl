## Sharing a daily

share-by = { $person } solved it in { $time } with { $help }
share-own = I solved it in { $time } with { $help }
share-streak = { $result } · 🔥 { $days }-day streak
share-boxes = The order in which the boxes were finished:

## A race's public message. `$when` is such as "in 5 hours".

race-lobby-racers = Racers ({ $count } of up to { $max }): { $racers }.
race-lobby-empty = No racers yet (up to { $max }).
race-lobby-hosted = Press <b>Join</b>, and then { $host } presses <b>Start</b>. The lobby closes { $when }.
race-lobby-unhosted = Press <b>Join</b>, and then anyone presses <b>Start</b>. The lobby closes { $when }.
race-never-started = Expired before it started. <cmd>race</cmd> opens another.
race-cancelled = Cancelled. <cmd>race</cmd> opens another.
race-countdown = Get ready! It starts { $when }. Press <b>My board</b> now, and your puzzle appears right then.
race-started = Started! Press <b>My board</b> to see your puzzle and start your clock. The race ends { $when }.
race-finished = Finished!
race-ended = Ended.
race-expired = Expired.
rematch-joined = You are in the rematch.
racer-filled = { $bar } { $person } { $percent }%
racer-not-begun =
    { $count ->
        [one] { $people } has not opened their board
       *[other] { $people } have not opened their boards
    }
racer-saw-solution = { $people } looked at the solution
racer-gave-up = { $people } gave up

## A line of a race or a leaderboard. `$place` is a medal, or `place-number`.

place-number = #{ $number }
place-ordinal =
    { NUMBER($number, type: "ordinal") ->
        [one] { $number }st
        [two] { $number }nd
        [few] { $number }rd
       *[other] { $number }th
    }
place-unhelped = { $place } { $person } { $result }
place-helped = { $place } { $person } { $result }, helped
place-partly-helped = { $place } { $person } { $result }, and { $count } helped
place-total =
    { $count ->
        [one] { $count } win in { $time }
       *[other] { $count } wins in { $time }
    }

## Leaderboards

leaderboard-today = <b>Leaderboard · { $level } dailies · today, { $day }</b>
leaderboard-yesterday = <b>Leaderboard · { $level } dailies · yesterday, { $day }</b>
leaderboard-week = <b>Leaderboard · { $level } dailies · the week from { $day }</b>
leaderboard-all = <b>Leaderboard · { $level } dailies · all time</b>
# `$option` is the level as the command takes it.
leaderboard-empty = Nobody here has a result yet. <cmd>daily difficulty:{ $option }</cmd> starts yours.
leaderboard-empty-variant = Nobody here has a result yet. <cmd>daily difficulty:{ $option } variant:{ $variant }</cmd> starts yours.
leaderboard-empty-yesterday = Nobody here has a result for that day.

## Taking results off a leaderboard

moderation-one-day = <b>The { $level } daily of { $day }.</b> Pick a result to take it off this server's leaderboards.
moderation-week = <b>The { $level } dailies of the week from { $day }.</b> Pick a player to take all of these results of theirs off this server's leaderboards.
moderation-all = <b>All { $level } dailies.</b> Pick a player to take all of their results so far off this server's leaderboards.
moderation-effect = Their own stats and other servers are not touched, and you can put it back here.
moderation-nothing = There is no result here to take off.
moderation-removed = Taken off. <cmd>leaderboard</cmd> shows how things stand now.
moderation-restored = Put back.
menu-remove = Take a result off
menu-restore = Put a result back

## Stats

stats-own =
    { $count ->
        [one] <b>Results for you</b> · { $count } game won
       *[other] <b>Results for you</b> · { $count } games won
    }
stats-of =
    { $count ->
        [one] <b>Results for { $person }</b> · { $count } game won
       *[other] <b>Results for { $person }</b> · { $count } games won
    }
stats-streak = Daily streak: { $current } now, { $longest } at its longest
stats-more = And { $count } more, for which there is no room.
stats-untimed = { $title }: { $count } won
stats-timed = { $title }: { $count } won, best { $best }, median { $median }
stats-timed-helped = { $title }: { $count } won, best { $best } (helped), median { $median }

## The card that goes with the stats

card-calendar = Dailies up to { $day }
card-trend = { $title } · latest times
card-no-trend = No times yet: try /new or /daily
card-unhelped = No help
card-helped = Helped
card-monday = Mon
card-tuesday = Tue
card-wednesday = Wed
card-thursday = Thu
card-friday = Fri
card-saturday = Sat
card-sunday = Sun
