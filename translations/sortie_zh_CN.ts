<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>sortie::Tr</name>
    <message>
        <source>the mission goes on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the mission is won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the mission is lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the mission is drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it happened at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 first fires after %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 fires</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it never fired</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not fire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 are on the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 are at %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there were %1 at most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 becomes %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it ended as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every command is given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” never ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capture %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deploy %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beat off the enemies nearby.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (For trigger %2.)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send a spy into %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send %1 into %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shoot at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sell %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Destroy %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attack %1 until: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fly out %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earn %1 credits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring down the bridge at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No action makes the player win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No winning action can ever run. Trigger %1 has one, but it is switched off, or waits for something that nothing brings about.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trigger %1 blocks the win with Allow Win until it is spent or destroyed, and neither can happen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trigger %1 has Allow Win as its second action only. That blocks the win, and the game never lifts the block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walk to %1 at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Destroy the enemies within reach.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A multiplayer map is won by beating the other players, not through its triggers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These steps were replayed to a win at %1. That shows that the logic allows a win, not how hard it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No win was found in the time allowed, and nothing rules one out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing that the player&apos;s forces could reach led to a win, but the solver does not try everything that a player could.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: true since %2 (latched, %3 at %4).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: true since %2 (latched).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 to go, counted from its reset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 to go, counted from the creation of its team.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 to go, counted from the start of the mission, not from the entry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 to go, counted from the start of the mission. A global restarts only a time that is the first event.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 to go, counted from the start of the mission.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: a negative time never passes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset at %1 by %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the game takes this as true whenever it checks the other event.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: not yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tagged cells: %1, such as %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objects that carry it: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: no cell or object that could cause this carries the trigger any more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: no cell or object carries the trigger.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What happened before %1 is forgotten: %2 reset it then.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: never true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play mode no longer checks it: it would stall the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game does not know its way of joining events.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both must be true at the same check.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Either is enough.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It counts its attachments, and fires only when this has happened %1 more times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attachments that went without being counted: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its actions failed at %1, so it stays and tries again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is in no list and nothing carries it, so the game never checks it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was destroyed at %1 by %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its copy went with its team at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is spent, and is not checked any more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The copy that team %1 got at %2:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each team %1 gets a copy of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It can be forced by:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That trigger was not part of this run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has not fired.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 fired at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has fired %2 times, first at %3 and last at %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is switched off in the editor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has not fired, and cannot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What led to it, latest first:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1  %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That event is not in the trace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chain goes further back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dialogue %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only this changes %1:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These change %1:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing sets %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing changes %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only this sets %1:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These set %1:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is clear.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last changed at %1 by %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: not true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No action wins this mission.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mission is won by:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The owner, %1, has %2 credits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buildings that the owner, %1, has lost: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Units that the owner, %1, has lost: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 makes %2 power and uses %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still there: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This looks at the trigger&apos;s owner, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mission timer is running, with %1 to go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mission timer is stopped, and nothing starts it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mission timer is stopped. It is started by:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game has no such global, and reads other memory in its place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bridges that count and still stand: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game does not test this, so it is always true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The house to look at does not exist, which the game takes as true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 at %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A win is pending since %1, asked for by %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A loss is pending since %1, asked for by %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mission ends in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 blocks it for good: Allow Win is its second action, and the game releases only a first one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 blocks it until it is destroyed: a repeating trigger does not release Allow Win by firing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 blocks it with Allow Win, until it fires or is destroyed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game does not know this step, and never gets past it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It goes on in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It goes on when every member has arrived and stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It goes on when no target is left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It goes on when its target is gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It goes on when nobody carries passengers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It goes on when all have boarded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This step never ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Created at %1. Members: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is suspended for another %1, because its base was attacked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is full, and about to start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It waits until it can recruit %1 of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It waits for its members to gather.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1 of %2: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Members still outside the map: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That team was not part of this run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Team %1 has not been created.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live teams %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every team %1 has ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 creates it at random, once autocreate has begun.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 creates it at random, until autocreate begins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is created by:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing creates it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 of 2 true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fired %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fired %1 (%2×)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Destroyed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dormant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has more than %1 lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has more than %1 sections.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The packed data is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red Alert 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiberian Sun or Red Alert 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dune II</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiberian Dawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell %1 is outside the map, so Sortie leaves this line as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1=%2 puts the playable area outside the 128 × 128 grid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game skips this line, as cell %1 already has a trigger.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[%1] is damaged or cut short. The cells that it lacks are blank here, and may be anything in the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game skips this line, as it has no type “%1” here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game skips this line, as it has no house “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This line has %1 of its %2 fields, so the game crashes on loading.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The base plan counts %1 buildings but lacks the line %2, so the game crashes on loading.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line of team %1 holds less than it declares, so the game crashes on loading.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line of trigger %1 has %2 of its %3 fields, so the game crashes on loading.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[Basic] has no NewINIFormat=3, so the game misreads the file and usually crashes. Exporting adds it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vanilla Conquer ignores every action in a file of format %1. Exporting writes the current format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player “%1” is not a house, so the game crashes on loading.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A semicolon starts a comment, so the game leaves “%1” out of the briefing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The digest does not match the file, so the 1996 game refuses it. Saving an edit or exporting renews it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game skips this line, as “%1” is already on line %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game skips this line, as it cannot tell “%1” from “%2” on line %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This line has %1 bytes, and the game reads only the first %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game skips this section, as [%1] is already on line %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A byte-order mark hides [%1] from the game. Exporting removes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game loses this line, as the file does not end with a line break.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a map for %1. Sortie opens those of Red Alert.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a Red Alert scenario: it has neither [Basic] nor [Map].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The 1996 game finds “%1” only when it is spelled “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game skips this line, as it is not of the form “key=value”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a StarCraft map, or its archive is damaged or protected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive unpacks to more than %1 MiB, which is more than Sortie opens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map’s archive needs a temporary file, which could not be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive holds no readable scenario. It is damaged or protected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” could not be put into the map’s archive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scenario did not come back from the archive as it was written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The section at byte %1 runs past the end of the file. The game stops reading there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map has more than %1 sections or %2 MiB in them, which is more than Sortie opens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map’s sections overlap, as in protected maps. An edit saves a flattened copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The location “%1” is not a rectangle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This version of the map holds %1 locations at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It uses a condition or an action that StarCraft does not have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>StarCraft has no unit called “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number %1 does not fit into its field.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of an AI script has four letters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>StarCraft has scan triggers only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A trigger holds 16 conditions and 64 actions at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a scenario of the StarCraft ruleset can be written as a StarCraft file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A briefing holds 64 actions at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trigger %1 cannot be written. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map has no %1 section, so the game would refuse it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A %1 section has %2 bytes, a size for which the game would refuse the map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map has more than %1 units, which is more than Sortie opens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map’s texts come to more than 64 MiB, which is more than Sortie opens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a StarCraft scenario: it has no DIM section to give its size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map says that it has %1 by %2 tiles, which no StarCraft map has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map’s sections overlapped, so it was saved as a flattened copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map was resized, so it is unexplored throughout and other editors can no longer paint it isometrically.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A StarCraft map has 256 by 256 tiles at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map’s archive is protected against changes, so a new one was made. It has the files whose names are known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A .chk file has no room for the map’s sounds. Save as .scx to keep them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map’s texts need more than the 64 KiB that its string table can hold. Shorten some, or make it a Remastered map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map has more than 65,535 different texts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A text holds a zero byte, which a StarCraft map cannot store.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no player, group or force called “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither StarCraft nor this map has a unit called “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map has no location called “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map has no switch called “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected a whole number from 0 to 4294967295.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected one of these: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected a text in quotation marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most that fits here is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom takes %1 numbers here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A condition or an action of type 0 would end its list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected an address, a keyword, an amount and, for a masked form, the mask.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An address must be a multiple of 4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arguments do not match %1(%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no condition called “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no action called “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not trigger text in a one-byte encoding or UTF-8. If it is UTF-16, save it as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text has more than %1 triggers, which is more than Sortie opens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This comment is never closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown escape. Write a backslash as \\.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A text cannot hold a zero byte.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This text has no closing quotation mark on its line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected a name in quotation marks, a number or a keyword.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This list is too long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected “,” or “)”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected 32 binary digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected a condition, an action or “}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A trigger has “Conditions:” and then “Actions:”, once each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triggers and the briefing each have a text of their own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is taken to be the name of Force %2. Without a map, every player is in Force 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trigger text holds the triggers only, not the terrain, units, locations or players.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not the number of a tile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer&apos;s packed tiles are damaged, or too many.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sortie cannot unpack “%1”. In Tiled&apos;s map properties, choose CSV or zlib as the tile layer format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layers hold more than %1 cells together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not an encoding of Tiled&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer does not hold the %1 × %2 tiles that it should.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a map in Tiled&apos;s XML format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sortie reads only orthogonal maps, and this one is “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map&apos;s tiles span more than %1 cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Groups are nested more than %1 deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Image layers are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map has more than %1 tilesets or %2 pictures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map has more than %1 tile layers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The opacity, tint and offset of tile layers are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map has more than %1 objects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map&apos;s objects have too many properties and points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures that are embedded in a tileset are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tile with collision shapes is solid as a whole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tile animations are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tileset&apos;s “%1” is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a tileset in Tiled&apos;s XML format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a value of type %2, so it is kept as text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Properties are nested more than %1 deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An element has more than %1 properties.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be a number from %2 to %3, not “%4”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map&apos;s shapes cover too many cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiles that no tileset has are left empty: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Tiled map holds no triggers. Left out: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Tiled map holds no dialogues. Left out: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Tiled map holds no teams. Left out: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Tiled map holds no variables. Left out: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Tiled map holds no settings of houses. Left out: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Tiled map holds no figures of object types. Left out: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game&apos;s terrain is written as Sortie&apos;s own kinds of land.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A further floor is written as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown word “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This takes one key, such as {team: NAME}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This kind of word does not belong here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown condition “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown team step “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown action “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs a value: write {%1: VALUE}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each condition or action is a list item of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A condition or an action is missing here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An event trigger has room for two events and two actions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ruleset %1 has no such kind of trigger.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A floor can have %1 layers at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game&apos;s maps have exactly %1 layers, without numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Red Alert map is always %1 by %1; “bounds” is the playable part.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A floor is from 1 to %1 cells wide and high.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This must be a percentage, such as 50%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cell is too far outside the map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A region has one shape: box, circle or cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The event layer %1 is not a layer of this floor. They count from 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Known here: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value is missing here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A single value belongs here, not a list or a map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A list belongs here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A map of keys and values belongs here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown key “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key “%1” is given twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key “%1” is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key “format” is missing. Sortie&apos;s files start with “format: %1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file has format %1, from a newer Sortie. This one reads up to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no format %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This list has room for %1 items.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This key must be a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No trigger is called “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No team is called “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No waypoint is called “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No variable is called “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No region is called “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No dialogue is called “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No floor is called “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No object is called “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No house is called “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules have no type “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This must have the form %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This must be true or false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This must be from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This text is not UTF-8. Save the file as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This must be a share such as 0.25 or 25%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This must be a colour in quotes, such as &quot;#ff8800&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This must be a number of cells, such as 12 or 12.5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This must be a time such as 30s, 1m30s or 1:30.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This time is longer than the game can count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game counts this time in steps of %1. Use %2 or %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are too many floors: the games have one, and your own game %1 at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All layers together can have %1 cells at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such ruleset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a known encoding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such theater.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number %1 is used twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each of the ruleset&apos;s houses can be listed once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no message number %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An owner is a player, a force or all players.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a tile of this layer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This row has more than the floor&apos;s %1 cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This row has %1 cells, and the floor has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The floor has only %1 rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are %1 rows here, and the floor has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The encoding %1 has no “%2”. Use another character or another encoding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its target is not there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a unit on the map can do that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no hero, or no way there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is invincible.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That house owns it already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a building can be spied on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be built now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no room for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No building is ready, or it cannot stand there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That weapon is not ready, or it cannot be used there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only Players 1 to 8 have resources, and never less than 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game has no variable with that number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player has no unit that could stand there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has a meaning only in a script.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such house.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That cell is not on the map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That object is not there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That object does not take the player&apos;s orders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such unit or building.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A dialogue or a shop is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a valid %2 in “%3”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it as “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A script can have %1 lines at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line starts with a frame number, not with “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no trigger “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>minutes left: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mission is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command “%1” did nothing. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trigger %1 fires.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trigger %1 runs for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 fails to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 enters at %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 spies at %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 is discovered at %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 is attacked at %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 is destroyed, sold or captured at %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 reaches %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 becomes %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is cleared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mission timer runs from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mission timer stops at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Team %1 is created.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Team %1 has no script, and attacks its origin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Team %1 begins step %2: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 arrives at %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sweep starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %2 gas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %2 ore.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is defeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 draws.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Message: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Announcer: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Music: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Movie: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mission is drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mission is won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mission is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sortie cannot read this format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sortie cannot write this format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read the file: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write the file: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no file “%1” beside the scenario.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is outside the scenario&apos;s folder. Copy it into that folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a PNG, JPEG, GIF or BMP picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sheets&apos; pictures are larger than %1 MiB together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder already has a different “%1”, which was left as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name must end in one of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown expectation “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A test plays for 6 hours at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A test must expect something.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a mission test: it has no key “scenario”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A test goes in the folder of its saved scenario.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A test cannot hold objects carried over from an earlier mission.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dialogue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nobody</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the memory at %1 is %2 %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the memory at %1: %2 %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2 times)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>do nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At every sweep, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the start, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whenever %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>set to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>subtract</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a dialogue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>start the dialogue %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hides the messages and holds the player&apos;s orders until the dialogue ends. The actions after this one wait for that too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>say %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows a message without stopping the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>change %1: %2 %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets a variable, adds to it or subtracts from it. It can go below zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pause for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The actions after this one wait that long, while the game goes on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>win the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lose the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lose the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a region trigger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>add the trigger %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts a region trigger into the manager, after the others, and runs its init actions at once. Does nothing if it is there already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove a region trigger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>remove the trigger %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes a region trigger out of the manager. Actions that it has started run on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove all region triggers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>remove all region triggers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empties the manager.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>call %1 with %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs the action that your game has registered under that name. Play mode only notes the call in the trace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create units in a region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>create %1 × %2 for %3 in %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fills the free cells of the region from its middle. Those that find no room are not created.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move from region to region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>move %1 from %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders the units that are in the first region to go to the second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attack from region to region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>send %1 from %2 to attack %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The units in the first region go to the second, fight the enemies that they meet on the way, and then every enemy that is there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blow up the buildings in a region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blow up the buildings in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Destroys every building whose centre is in the region, whoever owns it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flee</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>make %1 flee from %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From now on they run away whenever the other is within their sight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>make %1 chase %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From now on they follow the nearest such object, and attack it if they are armed and it is an enemy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defend a region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>make %1 defend %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From now on they attack the enemies inside the region, and return to it when there are none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calm down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>calm %1 down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They stop where they are, and no longer flee, chase, attack or defend a region.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a noise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>make a noise at %2 that carries %1 cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The noise comes from where the object stands, and counts as made by it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance in cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>take %1 off the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They vanish without an explosion.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fight a foe with health %1, attack %2 and defence %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hero strikes first, and each blow takes the attack less the other&apos;s defence. A fight that the hero would not survive is refused, and the actions after it do not run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Health</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offer in a shop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>offer %2 %1 for %4 %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opens a shop. Offers that follow one another share one shop, and the actions after them wait until the player leaves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goods</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Currency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Price</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give to the hero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give the hero %2 %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds to an item or an attribute, and tells the player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unlock with %2 %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uses up the keys. When the hero has too few, it says so and the actions after it do not run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the hero to a floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>take the hero to %2 on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hero appears there without setting off that cell&apos;s tile triggers. Time stands still on the floors where the hero is not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place a dynamic tile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>place a tile of %1 at %3 on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lays a new dynamic tile of that tile trigger on the floor&apos;s event layer, on top of any that are there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move dynamic tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>move the tiles of %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves the dynamic tiles of that tile trigger, each on its own floor. Static tiles stay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>remove the tiles of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every tile of that tile trigger vanishes, static ones too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at least</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exactly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>other than</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any noise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>movement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an explosion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a triggered noise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inside a region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 is inside %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position of the object, a point, is in the region. A rectangle holds its left and top edges, and not its right and bottom ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reaches a cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%3 reaches %1 on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position of the object is in that one cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inside a moving region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%3 is inside %1 as it follows %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The region&apos;s shape is centred on the followed object, wherever that goes. The followed object itself does not count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Within range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%3 is within %2 cells of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two different objects on one floor are at most that far apart, in a straight line and through walls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%3 is more than %2 cells from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both are on the floor, farther apart than that. A region trigger of this form fires when they part, so they must have been within range first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hears a noise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 hears %2 from %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The listener is within the radius of a noise that is still ringing, which it does for half a second. Whoever made the noise is the subject. Nobody hears their own noise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listener</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Noise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Countdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a countdown of %1 ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts from the moment a region trigger is added, and starts again if the trigger repeats. Anywhere else it counts from the start of the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare a variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2 %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tests a variable. The hero&apos;s attributes and items are variables too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No enemy buildings in a region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no enemy of %2 has a building in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An enemy is any other house that this one does not count as an ally.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No enemies anywhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no enemy of %1 has a building or a unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looks at every floor. An enemy is any other house that this one does not count as an ally.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is gone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No such object is on any floor: all were destroyed or removed, or none was made yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the hero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the subject</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>anyone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>House</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does nothing, and counts as having succeeded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winner is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Naming the player&apos;s house wins the mission about two seconds later. Naming any other house, even an ally, loses it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loser is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 loses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Naming the player&apos;s house loses the mission about two seconds later and cancels a win that is under way. Naming any other house wins it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Begin production</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 begins production</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That computer house starts to use its factories, to fill its teams and to rebuild its base.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>create team %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts an empty team, which recruits units that are already on the map or get built. Its script begins once it is full. The team&apos;s maximum is ignored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disband teams</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>disband %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breaks up every team of that type. The members stay alive and can be recruited again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All to hunt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>send all of %1 hunting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every unit of that house leaves its team and seeks out enemies, harvesters included.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reinforce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reinforce with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Creates the team&apos;s members at the map edge nearest its origin and starts its script. Infantry come out of a building that stands at the origin. If nothing can be created, the action fails and the trigger tries again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop a flare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>drop a flare at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lights signal smoke at the waypoint and reveals four cells around it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fire sale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sells everything and attacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From now on that house sells each of its buildings and sends every unit hunting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play a movie</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>play movie %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays the movie. The mission stands still until it is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Movie</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show a message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>show %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows a line of TUTORIAL.INI for 36 seconds. A number that the player&apos;s copy of that file lacks can crash the game, so messages of your own are exported with the mission.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Destroy a trigger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>destroy trigger %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removes that trigger everywhere without running its actions. It never watches its events again, but it can still be forced, and new teams get a fresh copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Begin autocreate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 begins to autocreate teams</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From now on that house forms its autocreate teams at random, and no longer forms the others on its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unused action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>do nothing (unused action)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game has a number for this action, but does nothing with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>allow the win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds back any win until this trigger is spent or destroyed; it does not win by itself. The player must own the trigger. Make it the first action: as the second, it holds the win back for good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reveal the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reveal the whole map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lifts the shroud from the whole map, which discovers everything on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reveal around a waypoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reveal around %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lifts the shroud within ten cells of the waypoint, provided that it lies in the playable area.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reveal a zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reveal the zone of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lifts the shroud from all ground that a tank could reach from the waypoint. On impassable ground it reveals every impassable cell instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play a sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>play sound %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays a sound effect, equally loud wherever the player is looking.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play music</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>play music %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes this the next piece of music.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Music</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play speech</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>announce %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The announcer speaks this line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speech</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Force a trigger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>force trigger %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs that trigger&apos;s actions now, whatever its events say, even if it is spent or destroyed. Triggers that force each other in a circle crash the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the timer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>start the mission timer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets the mission timer run on from where it stands. If that is zero, it expires at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop the timer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stop the mission timer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pauses the mission timer, which keeps the time that is left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extend the timer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>add %1 to the mission timer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds time to the mission timer, and starts it if it was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shorten the timer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>take %1 off the mission timer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes time off the mission timer, down to zero at most, and starts it if it was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the timer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>set the mission timer to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows a countdown from this time and starts it. Nothing happens at zero unless a trigger waits for that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set a global</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>set %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets one of the on-or-off values that all triggers share. Triggers further down the list see it in the same frame, earlier ones in the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear a global</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clear %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clears one of the on-or-off values that all triggers share.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic base building</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>turn base building %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets the trigger&apos;s owner plan and build a base as in a skirmish. Turning it on also begins production and autocreate, and turning it off does not end those.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grow the shroud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>grow the shroud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shroud creeps back by one cell, except where the player&apos;s objects can see.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Destroy attached objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>destroy what is attached</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kills the tagged objects, ships excepted, and damages a bridge under the cell. On an entry it kills the visitor too. When no object set the trigger off, it works but counts as failed, so the trigger can fire again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a special weapon once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give the owner one use of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trigger&apos;s owner gets this weapon for a single use. It has to charge first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a special weapon for good</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give the owner %1 for good</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trigger&apos;s owner gets this weapon, which charges again after each use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preferred target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>prefer %1 as targets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game notes this for the trigger&apos;s owner and never looks at it again, so it has no effect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Launch nuclear missiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>launch the nuclear missiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every missile silo on the map fires, whoever owns it. The missiles come down only for a house whose tech level is above 10.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>never</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is never true. Use it for a trigger that only runs when another one forces it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entered by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 enters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ground unit or ship of exactly that house finishes a move into a tagged cell, or its engineer or thief enters a tagged building. Allies, aircraft and cloaked units do not count. The entry is remembered until the trigger fires.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spied on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a spy gets in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A spy of any house enters a tagged building. It is not remembered, and it is always true when paired with an event that watches a house.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>House was robbed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has been robbed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That house has at some time lost money to a thief or a building to an engineer. Name the victim here, not the thief.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discovered by the player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the player discovers it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player sees a tagged object for the first time. An object that is in sight from the start sends this only when it is killed, and cells never do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>House discovered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the player has seen %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player has seen any object of that house, at the start or later. It is never true of the player&apos;s own house.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attacked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is attacked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tagged object is hurt or killed by any attacker, friends included. It is not remembered, and it is always true when paired with an event that watches a house.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is destroyed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tagged object dies, is sold or is captured. Leaving the map does not count. To wait for every tagged object, let the trigger repeat as “Once, after all”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>anything happens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is always true, so on its own it fires the trigger in the very first frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All units destroyed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no units left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That house has no vehicle or soldier on the map. Ships, aircraft, passengers and reinforcements still outside the edge do not count as left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All buildings destroyed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no buildings left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That house has no building on the map. Walls, mines, fakes and civilian buildings do not count, nor do the player&apos;s own until they have been revealed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything destroyed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has nothing left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That house has no building, vehicle, soldier or ship on the map. Aircraft and passengers do not count, so it is also true while the last soldier sits in a transport helicopter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Credits reached</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the owner has %1 credits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trigger&apos;s owner has at least this much in cash and stored ore together. The number is plain credits, not hundreds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Credits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elapsed time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has passed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This long has passed since the mission began, or since a repeating trigger last fired. It does not wait for the other event, with one exception: as the first event, it starts again whenever a global in the second changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mission timer expired</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the mission timer runs out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The countdown on the player&apos;s screen is running and has reached zero. This lasts one frame and is not remembered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buildings lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the owner&apos;s lost buildings reach %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trigger&apos;s owner has lost at least this many buildings. Captured ones count; sold ones, barrels and mines do not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Units lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the owner&apos;s lost units reach %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trigger&apos;s owner has lost at least this many vehicles, soldiers, ships and aircraft in all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No factories left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the owner has no factories left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trigger&apos;s owner has no construction yard, war factory, barracks or airfield. Naval yards, helipads and kennels are not looked at.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Civilian evacuated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a civilian has been evacuated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A civilian of the trigger&apos;s owner has been flown off the map. Tanya counts when the scenario&apos;s settings say so.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Building built</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the owner builds %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The latest building of the trigger&apos;s owner is of this type. Deploying counts, and so does the player&apos;s first sight of one. It is remembered until the trigger fires.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vehicle built</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The latest vehicle that the trigger&apos;s owner produced is of this type. It is remembered until the trigger fires.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Infantry trained</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the owner trains %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The latest soldier that the trigger&apos;s owner trained is of this type. It is remembered until the trigger fires.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aircraft built</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The latest aircraft that the trigger&apos;s owner produced is of this type. It is remembered until the trigger fires.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Team leaves the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 leaves the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A team of that type has no members left and at least one of them went off the map. A team with infantry also sets this off by being wiped out or by boarding a transport.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zone entered by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 enters the zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unit of that house finishes a move anywhere from which it could drive, walk or sail to the trigger&apos;s last tagged cell. It is remembered until the trigger fires.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row crossed by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 crosses the row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ground unit or ship of that house arrives anywhere in the west-to-east line through a tagged cell. It is remembered until the trigger fires.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column crossed by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 crosses the column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ground unit or ship of that house arrives anywhere in the north-to-south line through a tagged cell. It is remembered until the trigger fires.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Global is set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That global is set at this moment. As the second event, each change of the global makes the first event forget what it saw and restart its time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Global is clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That global is clear at this moment, as all are at the start. As the second event, each change of the global makes the first event forget what it saw and restart its time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All fakes destroyed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all fakes are destroyed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game does not carry out this test: it is true from the first frame, however many fake buildings stand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Low power</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is low on power</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That house&apos;s buildings need more power than its plants give. Damaged plants give less.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All bridges destroyed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all bridges are down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No counted bridge is left, which is true at once on a map without any. A long bridge counts as down only when its first end falls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Building exists</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the owner has %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trigger&apos;s owner has a building of this type on the map. It works for base buildings only: fakes, walls and civilian buildings are mistaken for other types.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sonar pulse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nuclear bomb</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>chronoshift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>parabombs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>paratroopers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>spy plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>iron curtain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPS satellite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>anything</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>buildings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>harvesters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>infantry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vehicles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ships</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>factories</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>defences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>threats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>power plants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fake buildings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wedge north</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wedge east</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wedge south</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wedge west</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line north to south</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line east to west</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sleep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queued move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retreat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sticky</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Harvest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Area guard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Return</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ambush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hunt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sabotage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Construction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rescue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Harmless</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waypoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Global</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>attack %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The team goes for the best target of that kind on the map, then the next, until none is left. Armed ground leaders take most kinds to mean any enemy, and “ships” finds nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attack a waypoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attacks the object or bridge on that cell, and moves on at once if there is none. Aircraft attack the ground there, and a Badger drops its paratroopers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change formation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>take formation: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets how the members stand during later moves. In formation, all travel at the pace of the slowest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move to a waypoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>move to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes to the waypoint and waits until every member is there, for ever if it cannot be reached. A waypoint outside the playable area takes the team off the map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move to a cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes to that very cell without using up a waypoint. It does not settle for a cell nearby, and cannot lead off the map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>guard for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The members gather and stand guard for this long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jump to a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>jump to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carries on from that step, which makes a loop. A jump past the last step ends the team.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attack a target code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>attack target code %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game uses this step for teams of its own making. In a mission the number is normally read as a kind of target, as in Attack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transports let their passengers out where they stand, and minelayers lay a mine. A ship or aircraft that brought reinforcements then leaves the map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deploy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>deploy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Construction vehicles unfold into a yard, and minelayers lay a mine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow friends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>follow the nearest friend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes to the nearest friendly unit outside the team. To keep following, jump back to this step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a standing order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>take the order %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives the members this order. The step never ends, so nothing after it runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets a global and goes straight on, which lets a trigger know how far the team has come.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Become invulnerable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>become invulnerable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts every member under the Iron Curtain, for 45 seconds with the stock rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board the transport</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>board the transport</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The members get into the team&apos;s transport one by one. Whoever is aboard no longer belongs to the team.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Infiltrate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>infiltrate %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spies enter the building on that cell and other members attack it. Without a building, Chrono tanks teleport there and anyone else waits for ever.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patrol to a waypoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>patrol to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes to the waypoint, stopping to fight any enemy that comes within the leader&apos;s range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(deleted)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>trigger %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>switch %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>global %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>variable %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no house</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>house %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2,%3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>message %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>type %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown condition %1 holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>do unknown step %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>do unknown action %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, </source>
        <comment>between items</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>team %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dialogue %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>floor %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waypoint %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>location %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>region %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cell %1,%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(none)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No members</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wait %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pauses the briefing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play WAV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>play %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays a sound during the briefing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>show %1 for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows text during the briefing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mission objectives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>set the objectives to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows the objectives beside the briefing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show portrait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>show %1 in slot %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts a portrait into one of four slots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide portrait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>empty slot %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes the portrait out of a slot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speaking portrait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>let slot %1 talk for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Animates the portrait in a slot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transmission</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>transmit %1 from slot %2 with sound %5 of %6, time: %3 %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows text, plays a sound and animates a portrait together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow skipping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>allow skipping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offers the button that skips the tutorial.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Countdown timer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the countdown is %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compares the countdown in whole game seconds. It is 0 until an action sets it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %3 %4 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts units on the whole map, summed over a group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %4 %5 %2 at %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts units whose box touches the location, summed over a group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accumulate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %2 %3 %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compares the present stock, not what was gathered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kills</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has killed %3 %4 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts kills in combat. Units that triggers kill do not count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command the most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nobody has more %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compares the trigger’s owner with every other player. A tie holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command the most at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nobody has more %1 at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most kills</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nobody has killed more %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highest score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nobody has a higher %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most resources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All players share the switches, which start cleared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elapsed game time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the game time is %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compares whole game seconds. Ordinary sweeps miss about every other second, so an exact time may never be seen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %2 %3 opponents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts the players still in the game who do not share allied victory with that player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1’s deaths of %2 are %3 %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads a death counter, which maps also use as a variable. A player above 26 or a unit above 232 reads the game’s memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command the least</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nobody has fewer %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command the least at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nobody has fewer %1 at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least kills</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nobody has killed fewer %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lowest score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nobody has a lower %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least resources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nobody has less %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1’s %2 is %3 %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The total leaves out the custom score.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>always</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds at every sweep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the trigger from running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deaths, masked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1’s deaths of %2, masked by %5, are %3 %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remastered only: compares only the bits that the mask has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Display text message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>show %2 (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows the text to the trigger’s owner only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set mission objectives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces the owner’s objectives.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>transmit %2 (%1) from %3 at %4 with sound %7 of %8, time: %5 %6</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows a portrait and text, and holds the owner’s wait slot as Wait does. Does nothing for a computer or without a location.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays a sound to the owner, without waiting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Center view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>centre the view on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves a human owner’s view at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minimap ping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ping %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks the centre of the location for the owner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Talking portrait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>show the portrait of %1 for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does not wait.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mute unit speech</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mute unit speech</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Silences the owner’s units.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unmute unit speech</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unmute unit speech</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets the owner’s units speak again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaderboard: units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rank by %2 owned, as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is one leaderboard for everybody, and this replaces it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaderboard: units at location</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rank by %2 at %3, as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaderboard: resources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rank by %2, as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaderboard: kills</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rank by %2 killed, as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaderboard: points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaderboard goal: units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rank by %2 owned toward %3, as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces the leaderboard. Reaching the goal ends nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaderboard goal: units at location</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rank by %2 at %4 toward %3, as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaderboard goal: resources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rank by %3 toward %2, as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaderboard goal: kills</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rank by %2 killed toward %3, as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaderboard goal: points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rank by %2 toward %3, as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaderboard: greed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rank by ore and gas toward %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaderboard: computer players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 computer players on the leaderboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decides whether the leaderboard lists computer players.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Victory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>end in victory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The owner wins when the sweep ends, and every player without a result loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defeat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>end in defeat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The owner loses when the sweep ends. Stalls if the owner has won in this sweep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>end in a draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The owner draws when the sweep ends, and every player without a result loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preserve trigger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stay active</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This copy is tested again at every later sweep. It may stand anywhere among the actions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waits in real time. A player has one wait slot, so one wait blocks that player’s others. Its end brings on the next sweep for everybody.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pause the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In single player, stops units and clocks until this copy finishes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpause game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unpause the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ends a pause that a trigger began.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set switch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later copies in the same sweep see the new state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set countdown timer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>countdown: %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes the countdown. When it runs down to 0, a sweep follows on the next frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause countdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pause the countdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game time goes on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpause countdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>resume the countdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets a paused countdown run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set resources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1’s %4: %2 %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes the stock of each player of the group. Subtracting stops at 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A combined score shares the amount among its parts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set deaths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1’s deaths of %2: %3 %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes a death counter. A player above 26 or a unit above 232 writes to the game’s memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set deaths, masked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1’s deaths of %2, masked by %5: %3 %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remastered only: changes only the bits that the mask has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set alliance status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>treat %1 as %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes how the owner sees those players, not how they see the owner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run AI script</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>run the AI script %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts one of the game’s scripts, named by four letters. Play mode does not run it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run AI script at location</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>run the AI script %1 at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set next scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>make %1 the next map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names the map that follows a victory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>comment %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does nothing. Editors show it as the trigger’s title.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forbid skipping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>forbid skipping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player cannot skip this copy with Esc.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player can skip this copy with Esc again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Current Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Foes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neutral players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Force 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Force 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Force 3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Force 4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players without allied victory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>men</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cleared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>toggle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>randomize</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>enable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>disable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ore and gas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>total score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unit score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>building score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unit and building score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kill score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>razing score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kill and razing score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>custom score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>patrol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>attack-move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an enemy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an ally</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an ally in victory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only with subtitles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Location</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resource</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AI script</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Per cent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bit mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Property slot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Portrait slot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Destination</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Location to move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New owner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>create %3 %2 for %1 at %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Creates them for each player of the group, as near to the centre as there is room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create unit with properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>create %3 %2 for %1 at %4 with properties %5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Creates units with the health and states of one of the map’s property slots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kill unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kill all %2 of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds nothing to deaths, kills or scores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kill unit at location</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kill %3 %2 of %1 at %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes units from left to right, that many for each player of the group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>remove all %2 of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove unit at location</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>remove %3 %2 of %1 at %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>teleport %3 %2 of %1 from %4 to %5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes units from left to right, that many for the whole group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give units to player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give %4 %3 of %1 at %5 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>order %2 of %1 at %3 to %5 to %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sends every matching unit toward the centre of the destination.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move location</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>centre %4 on %2 of %1 at %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centres a location on the leftmost such unit, or on the searched location when there is none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set doodad state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%4 the doodad %2 of %1 at %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Affects the first matching door or trap only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set invincibility</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%4 invincibility for %2 of %1 at %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triggers can still kill an invincible unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set hit points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>set hit points of %4 %2 of %1 at %5 to %3 per cent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0 per cent does not kill.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set energy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>set energy of %4 %2 of %1 at %5 to %3 per cent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only units that have energy use up the count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set shields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>set shields of %4 %2 of %1 at %5 to %3 per cent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only units that have shields use up the count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set resource amount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>put %2 into %3 resource fields of %1 at %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets what mineral fields and geysers hold, modulo 65,536.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to hangar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>add %3 to the hangar of %4 %2 of %1 at %5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds interceptors or scarabs, as far as they fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; when %2, %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>forced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 enters %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 enters the zone of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 crosses the row of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 crosses the column of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a spy enters %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the player discovers %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is attacked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is destroyed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %2 credits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the lost buildings of %1 reach %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the lost units of %1 reach %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no factories left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 builds %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a tagged cell (none yet)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of %1 cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each of %1 cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of %1 objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each of %1 objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>something tagged (nothing yet)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every member of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a member of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; afterwards, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; on leaving, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; when added, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 tile: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 tile: if %2, %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second document starts here; a file holds one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This binary value is not valid base64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This alias refers to a value that contains it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has more than %1 values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values are nested more than %1 deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aliases expand to more than %1 values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key “%1” is already given on line %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A key must be a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>number %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game would crash here: trigger %1 is forced in a circle that never ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trigger %1 sets off more firings at once than play mode follows, and would stall the game. It is not checked again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game would crash on loading: trigger %1 needs an owner, and its owner is not a house.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game would hang here: trigger %1 stays true and forces a spent trigger, so it is checked again for ever.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game would crash here: trigger %1 is near the top of the list and removes more triggers than stand before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You need %1 × %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your attack cannot get through this foe&apos;s defence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This fight would cost %1 health, and you would not survive it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You win the fight and lose %1 health.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The action “%1” is your game&apos;s own, so it does nothing here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You gain %1 × %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You use %1 × %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only region triggers, tile triggers and dialogues can pause.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every player won, which the game records as a draw but shows as a victory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A player who selects a race gets no placed units. Play mode gives a Terran start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Access to the game’s memory (EUD) is not simulated: such conditions never hold, and such actions do nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AI scripts are not simulated: computer players do only what triggers order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown conditions never hold, and unknown actions do nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terrain heights are not simulated: a location takes in units at every height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Combat, building, rescuing, transports and impassable ground are not simulated. Director commands stand in for combat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There was no room to create %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game holds 1,700 units at most, so some were not created.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triggers set each other off without end, so some actions were not run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many dialogues and shops are waiting, so one was dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A shop opens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such choice now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No dialogue or shop is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dialogue waits for a choice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bought %1 × %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hero has fallen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 tile triggers at %2,%3 share priority %4, so none of them runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tile trigger type %1 was registered already, and is replaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tile trigger alias “%1” was registered already, and is replaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tile trigger type %1 is not registered, so its tiles do nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game would crash here, in trigger %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its action names a team or a trigger that does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its action names no team.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its action names a house that does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its action needs an owner, and its owner is not a house.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its action names a special weapon that does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its action names a waypoint that is not on the map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its message number is not between 1 and %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Message %1 of the game&apos;s TUTORIAL.INI</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red Alert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>StarCraft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theater</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no sample called &quot;%1&quot;. The samples are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 opened, with these remarks:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Editing the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terrain that joins itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triggers and teams</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event triggers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scan triggers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Region triggers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tile triggers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Debugging</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graph and comparison</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mission tests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Campaigns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red Alert files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>StarCraft files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input scripts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Differences from the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conditions and actions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sortie Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open scenarios</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mouse hints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cell %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the &amp;Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous Scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Arrange Panels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Sortie</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Sortie</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build a mission, play it, and see why each trigger fires.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Units and Buildings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trees and Craters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ore, Walls and Crates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fit Map in View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a file and save it in the format of OUT&apos;s extension.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a clean file for the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teams</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waypoints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tagged cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ruleset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Summarise a scenario.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: sortie COMMAND [options]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“sortie COMMAND --help” lists a command&apos;s options.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--game-dir: there is no folder “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--encoding: “%1” is not a known encoding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take rules, texts and art from this Red Alert folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read a game file&apos;s text in this encoding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: sortie %1 %2 [options]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A picture of %1 × %2 pixels is too large. Give a smaller --scale.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw the map into a .png, .bmp or .ppm picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixels a cell; 24 unless told.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The floor to draw, counted from 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also draw what lies outside the playable area.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also draw waypoints, tagged cells and the playable area&apos;s edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--out takes the input of one mission, and several were given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find out whether a mission can be won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the winning input script.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds for each mission; 20 unless told.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected that %1, but %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay saved play-tests and check their expectations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also write a JUnit XML report.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every message number is in use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An empty message would crash the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game would cut the message at the semicolon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game reads at most %1 bytes of a message.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game needs a name here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game cannot read a name with “%1” in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game writes “None” where there is no trigger, so it cannot be a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name “%1” is taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place it on the map first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cannot be renamed here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All %1 waypoints are in use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take rules, texts and art from the game in this folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a copy of the sample with this name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scenario to open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a game folder in the preferences to see the game&apos;s own messages here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick on the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(several)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a new message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sortie does not know this number. It is saved as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orange</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Violet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Summary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another colour…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(unknown value)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 becomes %2: the game counts in steps of %3 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minutes and seconds, such as 1:30</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a number such as 0.25.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These differ in their properties. Select fewer to edit them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add property</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decimal number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each property needs a name of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Property name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove property</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Property</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New trigger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Used by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select something on the map or in a table to edit it here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walkthrough</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the player does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for a win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can this mission be won?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solver tries what a player could do, for 20 seconds at most. It speaks of the logic, not of the difficulty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It can be won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can It Be &amp;Won?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scenario has changed since these results.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tests yet. Play, then choose Play &gt; Save as Mission Test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running mission tests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 passed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the scenario first: its tests go in the same folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as Mission Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mission tests (*.test.yaml)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That test exists already. Choose it by its full name to replace it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as &amp;Mission Test…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run Mission &amp;Tests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fires the first time that its events are true, and is then gone from every cell and object. Other editors call this temporary or volatile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once, after all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fires when the event has happened to every tagged object and cell, such as when the last of them is destroyed. Other editors call this semi-persistent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fires whenever its events are true, and starts its elapsed time again. With an event that stays true, that is every frame. Other editors call this persistent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No second event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the first event counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>And</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fires when both events are true at the same moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fires when either event is true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first event runs the first action, and the second event the second. Unless it repeats, whichever comes first spends the trigger.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tagged cells: %1. Tagged objects: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Owner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Combine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Action 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Action 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tag Cells and Objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Event Trigger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 triggers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the designer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A disabled trigger stays in the scenario and never fires.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a trigger, a team, a global or a waypoint, and choose Find Usages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing uses %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These use %1:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is still in use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some of these are still in use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 uses %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show Usages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find Usages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sheet “%1” has no picture that Sortie can show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place waypoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick an object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a waypoint or a cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Temperate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interior</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mammoth tank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heavy tank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medium tank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light tank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Armoured personnel carrier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minelayer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ore truck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Artillery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radar jammer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mobile gap generator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mobile construction vehicle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>V2 rocket launcher</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Supply truck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warrior ant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fire ant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scout ant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chrono tank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tesla tank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MAD tank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Demolition truck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phase transport</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rifle infantry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grenadier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rocket soldier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flamethrower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Engineer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tanya</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thief</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>General</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attack dog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Civilian 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Civilian 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Civilian 3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Civilian 4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Civilian 5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Civilian 6</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Civilian 7</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Civilian 8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Civilian 9</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Civilian 10</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Einstein</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agent Delphi</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scientist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shock trooper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mechanic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Submarine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Destroyer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cruiser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Naval transport</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gunboat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missile submarine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Helicarrier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transport helicopter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Badger bomber</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spy plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MiG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longbow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allied tech centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Iron Curtain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>War factory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chronosphere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pillbox</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camouflaged pillbox</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radar dome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gap generator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anti-aircraft gun</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flame tower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Construction yard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ore refinery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ore silo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Helipad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SAM site</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Airfield</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power plant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Advanced power plant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Soviet tech centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hospital</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Soviet barracks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allied barracks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kennel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Service depot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Biological lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Technology centre (civilian)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Naval yard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Submarine pen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missile silo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward command post</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tesla coil</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fake war factory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fake construction yard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fake naval yard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fake submarine pen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fake radar dome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sandbag wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chain-link fence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Concrete wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Barbed wire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wooden fence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wire fence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anti-tank mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anti-personnel mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Church</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Civilian building 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Civilian building 3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Civilian building 4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Civilian building 5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Civilian building 6</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Civilian building 7</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Civilian building 8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Civilian building 9</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Civilian building 10</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Civilian building 11</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Haystacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Haystack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wheat field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fallow field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corn field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Celery field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Potato field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Oil pump</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Civilian building 20</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Civilian building 21</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Civilian building 22</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Civilian building 23</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Civilian building 24</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Civilian building 25</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Civilian building 26</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Civilian building 27</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Civilian building 28</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Civilian building 29</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Civilian building 30</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Civilian building 31</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Civilian building 32</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Civilian building 33</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Civilian building 34</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Civilian building 35</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Civilian building 36</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Civilian building 37</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Barrel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Barrel group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queen ant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ant larva</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ant larvae</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tree 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tree 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tree 3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tree 5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tree 6</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tree 7</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tree 8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tree 10</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tree 11</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tree 12</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tree 13</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tree 14</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tree 15</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tree 16</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tree 17</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tree clump 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tree clump 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tree clump 3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tree clump 4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tree clump 5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ice floe 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ice floe 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ice floe 3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ice floe 4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ice floe 5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boxes 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boxes 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boxes 3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boxes 4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boxes 5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boxes 6</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boxes 7</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boxes 8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boxes 9</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ore mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crater 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crater 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crater 3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crater 4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crater 5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crater 6</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scorch mark 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scorch mark 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scorch mark 3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scorch mark 4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scorch mark 5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scorch mark 6</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Building apron 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Building apron 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Building apron 3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ore 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ore 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ore 3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ore 4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gems 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gems 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gems 3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gems 4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flag spot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wooden crate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steel crate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Water crate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Water</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Water cliff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Debris</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>River</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ford</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cliff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Road</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rough</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>River cliff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floor marking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Furniture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Badlands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space platform</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Installation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ashworld</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jungle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Desert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twilight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terran Marine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terran Ghost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terran SCV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gui Montag (Firebat)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spider Mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terran Civilian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sarah Kerrigan (Ghost)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jim Raynor (Marine)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terran Firebat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terran Medic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zerg Zergling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zerg Broodling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zerg Drone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Infested Terran</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Infested Kerrigan (Infested Terran)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Devouring One (Zergling)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protoss Dark Templar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protoss Probe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protoss Zealot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protoss High Templar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protoss Dark Templar (Hero)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zeratul (Dark Templar)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fenix (Zealot)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tassadar (Templar)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aldaris (Templar)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rhynadon (Badlands Critter)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bengalaas (Jungle Critter)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scantid (Desert Critter)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ragnasaur (Ashworld Critter)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ursadon (Ice World Critter)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samir Duran (Ghost)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alexei Stukov (Ghost)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Infested Duran</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terran Vulture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terran Goliath</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goliath Turret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terran Siege Tank (Tank Mode)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Siege Tank Turret (Tank Mode)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alan Schezar (Goliath)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alan Schezar Turret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jim Raynor (Vulture)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edmund Duke (Tank Mode)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edmund Duke Turret (Tank Mode)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edmund Duke (Siege Mode)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edmund Duke Turret (Siege Mode)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terran Siege Tank (Siege Mode)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Siege Tank Turret (Siege Mode)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zerg Larva</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zerg Egg</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zerg Hydralisk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zerg Ultralisk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zerg Defiler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Torrasque (Ultralisk)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unclean One (Defiler)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hunter Killer (Hydralisk)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protoss Dark Archon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protoss Dragoon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protoss Archon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tassadar/Zeratul (Archon)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fenix (Dragoon)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warbringer (Reaver)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protoss Reaver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protoss Scarab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cargo Ship (Unused)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mercenary Gunship (Unused)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lurker Egg</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zerg Lurker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disruption Web</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uraj Crystal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Khalis Crystal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mineral Field (Type 1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mineral Field (Type 2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mineral Field (Type 3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vespene Geyser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zerg Marker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terran Marker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protoss Marker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zerg Beacon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terran Beacon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protoss Beacon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zerg Flag Beacon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terran Flag Beacon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protoss Flag Beacon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark Swarm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floor Missile Trap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floor Hatch (Unused)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left Upper Level Door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right Upper Level Door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left Pit Door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right Pit Door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floor Gun Trap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left Wall Missile Trap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left Wall Flame Trap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right Wall Missile Trap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right Wall Flame Trap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start Location</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Young Chrysalis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Psi Emitter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data Disc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Khaydarin Crystal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mineral Cluster Type 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mineral Cluster Type 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protoss Vespene Gas Orb Type 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protoss Vespene Gas Orb Type 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zerg Vespene Gas Sac Type 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zerg Vespene Gas Sac Type 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terran Vespene Gas Tank Type 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terran Vespene Gas Tank Type 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terran Wraith</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terran Science Vessel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terran Dropship</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terran Battlecruiser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nuclear Missile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tom Kazansky (Wraith)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Magellan (Science Vessel)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arcturus Mengsk (Battlecruiser)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hyperion (Battlecruiser)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Norad II (Battlecruiser)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scanner Sweep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zerg Overlord</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zerg Mutalisk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zerg Guardian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zerg Queen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zerg Scourge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matriarch (Queen)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kukulza (Mutalisk)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kukulza (Guardian)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yggdrasill (Overlord)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terran Valkyrie</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mutalisk Cocoon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protoss Corsair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zerg Devourer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protoss Shuttle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protoss Scout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protoss Arbiter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protoss Carrier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protoss Interceptor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mojo (Scout)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gantrithor (Carrier)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protoss Observer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Danimoth (Arbiter)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Artanis (Scout)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kakaru (Twilight Critter)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raszagal (Corsair)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map Revealer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gerard DuGalle (BattleCruiser)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terran Command Center</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terran Comsat Station</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terran Nuclear Silo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terran Supply Depot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terran Refinery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terran Barracks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terran Academy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terran Factory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terran Starport</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terran Control Tower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terran Science Facility</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terran Covert Ops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terran Physics Lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starbase (Unused)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terran Machine Shop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repair Bay (Unused)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terran Engineering Bay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terran Armory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terran Missile Turret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terran Bunker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Norad II (Crashed)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ion Cannon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Infested Command Center</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zerg Hatchery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zerg Lair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zerg Hive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zerg Nydus Canal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zerg Hydralisk Den</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zerg Defiler Mound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zerg Greater Spire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zerg Queen&apos;s Nest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zerg Evolution Chamber</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zerg Ultralisk Cavern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zerg Spire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zerg Spawning Pool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zerg Creep Colony</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zerg Spore Colony</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unused Zerg Building 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zerg Sunken Colony</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zerg Overmind (With Shell)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zerg Overmind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zerg Extractor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mature Crysalis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zerg Cerebrate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zerg Cerebrate Daggoth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unused Zerg Building 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protoss Nexus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protoss Robotics Facility</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protoss Pylon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protoss Assimilator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unused Protoss Building 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protoss Observatory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protoss Gateway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unused Protoss Building 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protoss Photon Cannon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protoss Citadel of Adun</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protoss Cybernetics Core</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protoss Templar Archives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protoss Forge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protoss Stargate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stasis Cell/Prison</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protoss Fleet Beacon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protoss Arbiter Tribunal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protoss Robotics Support Bay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protoss Shield Battery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Khaydarin Crystal Formation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protoss Temple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Xel&apos;Naga Temple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cave (Unused)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cave-in (Unused)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cantina (Unused)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mining Platform (Unused)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Independent Command Center (Unused)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Independent Starport (Unused)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Independent Jump Gate (Unused)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ruins (Unused)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Khadarin Crystal Formation (Unused)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warp Gate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Psi Disrupter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power Generator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overmind Cocoon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dungeon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Soldier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Villager</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Child</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wolf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guard tower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decoration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doors and devices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>People</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
