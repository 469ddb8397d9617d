## Sharing a daily

share-by = { $person } solved it in { $time } with { $help }
share-own = I solved it in { $time } with { $help }
share-streak = { $result } · 🔥 { $days }-day streak
share-boxes = The order in which the boxes were finished:

## A race's public message. `$when` is such as "in 5 hours".

race-lobby-racers = Racers (up to { $max }): { $racers }.
race-lobby-hosted = Press <b>Join</b>, and then { $host } presses <b>Start</b>. The lobby closes { $when }.
race-lobby-unhosted = Press <b>Join</b>, and then anyone presses <b>Start</b>. The lobby closes { $when }.
race-never-started = Expired before it started. <cmd>race</cmd> opens another.
race-started = Started! Press <b>My board</b> to see your puzzle and start your clock. The race ends { $when }.
race-finished = Finished!
race-expired = Expired.
racer-filled = { $bar } { $person } { $percent }%
racer-not-begun = { $person } has not opened their board
racer-saw-solution = { $person } looked at the solution
racer-gave-up = { $person } gave up

## A line of a race or a leaderboard. `$place` is a medal, or `place-number`.

place-number = #{ $number }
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
leaderboard-week = <b>Leaderboard · { $level } dailies · the week from { $day }</b>
leaderboard-all = <b>Leaderboard · { $level } dailies · all time</b>
# `$option` is the level as the command takes it.
leaderboard-empty = Nobody here has a result yet. <cmd>daily difficulty:{ $option }</cmd> starts yours.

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
