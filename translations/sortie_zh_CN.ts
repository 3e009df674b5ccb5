<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>sortie::Tr</name>
    <message>
        <source>Mission that cannot be opened</source>
        <translation>无法打开的任务</translation>
    </message>
    <message>
        <source>A campaign&apos;s missions are files in its own folder or below.</source>
        <translation>战役的任务必须是战役所在文件夹或其子文件夹中的文件。</translation>
    </message>
    <message>
        <source>Mission that is never played</source>
        <translation>永远玩不到的任务</translation>
    </message>
    <message>
        <source>No win leads to it. A one-time or final mission leads nowhere, and one that skips the choice leads only to its first successor.</source>
        <translation>没有任何胜利通向它。一次性任务和最终任务没有后续，跳过选择的任务只通向第一个后续任务。</translation>
    </message>
    <message>
        <source>Last mission that is not final</source>
        <translation>最后一个任务未设为最终任务</translation>
    </message>
    <message>
        <source>Play mode ends the campaign there, but the game looks for a next mission.</source>
        <translation>试玩时战役到此结束，但游戏会继续寻找下一个任务。</translation>
    </message>
    <message>
        <source>Nothing to inherit</source>
        <translation>没有可继承的内容</translation>
    </message>
    <message>
        <source>A mission inherits objects only if an earlier one records its survivors.</source>
        <translation>只有之前的任务记录了幸存者，任务才能继承对象。</translation>
    </message>
    <message>
        <source>Campaigns</source>
        <translation>战役</translation>
    </message>
    <message>
        <source>No win leads to %1.</source>
        <translation>没有任何胜利通向 %1。</translation>
    </message>
    <message>
        <source>%1 inherits objects, but no earlier mission records any.</source>
        <translation>%1 要继承对象，但之前没有任务记录对象。</translation>
    </message>
    <message>
        <source>%1 leads nowhere, but is neither final nor one-time.</source>
        <translation>%1 没有后续任务，却既不是最终任务也不是一次性任务。</translation>
    </message>
    <message>
        <source>Red Alert: the file</source>
        <translation>红色警戒：文件</translation>
    </message>
    <message>
        <source>No format number</source>
        <translation>缺少格式编号</translation>
    </message>
    <message>
        <source>Without NewINIFormat=3 the game reads the file in its oldest layout. Exporting adds the key.</source>
        <translation>没有 NewINIFormat=3 时，游戏会按最旧的格式读取文件。导出时会补上此键。</translation>
    </message>
    <message>
        <source>Old format</source>
        <translation>旧格式</translation>
    </message>
    <message>
        <source>Vanilla Conquer reads no action from a file of format 0 or 1. Export it.</source>
        <translation>Vanilla Conquer 不会从格式 0 或 1 的文件中读取任何动作。请导出该文件。</translation>
    </message>
    <message>
        <source>Damaged line</source>
        <translation>损坏的行</translation>
    </message>
    <message>
        <source>The line lacks a field that the game reads without looking. Saving keeps it; exporting writes what Sortie could make of it.</source>
        <translation>该行缺少一个字段，而游戏会不加检查地读取它。保存时保留原样；导出时写入 Sortie 能读出的部分。</translation>
    </message>
    <message>
        <source>Line too long</source>
        <translation>行太长</translation>
    </message>
    <message>
        <source>The game reads 127 bytes of a line. A cut trigger or team crashes it. Elsewhere this is a warning.</source>
        <translation>游戏每行只读 127 字节。触发器或小队被截断会导致崩溃，其他情况下只是警告。</translation>
    </message>
    <message>
        <source>Line that the game skips</source>
        <translation>被游戏跳过的行</translation>
    </message>
    <message>
        <source>The line has no value, or names a house, type or cell that does not exist. Saving keeps it.</source>
        <translation>该行没有值，或引用了不存在的作战方、类型或格子。保存时会保留它。</translation>
    </message>
    <message>
        <source>Repeated key or section</source>
        <translation>重复的键或节</translation>
    </message>
    <message>
        <source>The game keeps only the first. It compares keys by a hash, so two long names can count as one.</source>
        <translation>游戏只保留第一个。它按哈希值比较键，因此两个长名称可能被当成同一个。</translation>
    </message>
    <message>
        <source>Letter case</source>
        <translation>大小写</translation>
    </message>
    <message>
        <source>The 1996 game finds sections and keys only in their usual spelling. Exporting corrects it.</source>
        <translation>1996 年版游戏只认惯用大小写的节和键。导出时会更正。</translation>
    </message>
    <message>
        <source>Byte-order mark</source>
        <translation>字节顺序标记</translation>
    </message>
    <message>
        <source>The mark hides a section that starts on the first line.</source>
        <translation>该标记会使从第一行开始的节无法被识别。</translation>
    </message>
    <message>
        <source>No last line break</source>
        <translation>末行没有换行符</translation>
    </message>
    <message>
        <source>The game loses a last line that has no line break.</source>
        <translation>末行没有换行符时，游戏会丢掉这一行。</translation>
    </message>
    <message>
        <source>Briefing cut at a semicolon</source>
        <translation>简报在分号处被截断</translation>
    </message>
    <message>
        <source>The game reads the rest of the line as a comment.</source>
        <translation>游戏把该行其余部分当作注释。</translation>
    </message>
    <message>
        <source>Damaged terrain</source>
        <translation>地形数据损坏</translation>
    </message>
    <message>
        <source>The packed terrain or overlay cannot be read to its end.</source>
        <translation>压缩的地形或覆盖物数据无法完整读取。</translation>
    </message>
    <message>
        <source>Stale digest</source>
        <translation>摘要已过期</translation>
    </message>
    <message>
        <source>The 1996 game refuses a file that does not match its digest. Saving an edit or exporting renews it.</source>
        <translation>1996 年版游戏会拒绝与摘要不符的文件。保存修改或导出时会更新摘要。</translation>
    </message>
    <message>
        <source>Briefing from MISSION.INI</source>
        <translation>简报来自 MISSION.INI</translation>
    </message>
    <message>
        <source>When MISSION.INI lists a file&apos;s name, its text replaces the briefing. Choose another name, or edit MISSION.INI.</source>
        <translation>MISSION.INI 列有该文件名时，其中的文字会取代简报。请改名，或编辑 MISSION.INI。</translation>
    </message>
    <message>
        <source>File name that the game patches</source>
        <translation>会被游戏打补丁的文件名</translation>
    </message>
    <message>
        <source>Vanilla Conquer repairs some of Westwood&apos;s maps by name, whatever they hold. Choose another name.</source>
        <translation>Vanilla Conquer 会按文件名修补 Westwood 的部分地图，而不管其内容。请改用其他名称。</translation>
    </message>
    <message>
        <source>Not expressible in the game</source>
        <translation>游戏无法表达</translation>
    </message>
    <message>
        <source>Team or trigger too long for a line</source>
        <translation>小队或触发器超出一行</translation>
    </message>
    <message>
        <source>A team or a trigger is one line of at most 127 bytes. Shorten its name, or split the team.</source>
        <translation>每个小队或触发器占一行，最多 127 字节。请缩短名称，或拆分小队。</translation>
    </message>
    <message>
        <source>Semicolon in a text</source>
        <translation>文字中有分号</translation>
    </message>
    <message>
        <source>The game&apos;s file cannot hold a semicolon, so the player sees a comma.</source>
        <translation>游戏的文件不能包含分号，因此玩家看到的是逗号。</translation>
    </message>
    <message>
        <source>Name that the game confuses</source>
        <translation>会被游戏混淆的名称</translation>
    </message>
    <message>
        <source>The game ignores letter case, keeps 23 bytes and compares by a hash. Its file gets a distinct name instead.</source>
        <translation>游戏不区分大小写，只保留 23 字节，并按哈希值比较。写入文件时会改用可区分的名称。</translation>
    </message>
    <message>
        <source>Custom properties</source>
        <translation>自定义属性</translation>
    </message>
    <message>
        <source>Dialogue that nothing starts</source>
        <translation>无人开启的对话</translation>
    </message>
    <message>
        <source>No action starts it, so the player never sees it.</source>
        <translation>没有动作开启它，玩家永远看不到。</translation>
    </message>
    <message>
        <source>Nothing to read</source>
        <translation>没有可读的内容</translation>
    </message>
    <message>
        <source>The dialogue has no lines, or one of its lines or choices has no text.</source>
        <translation>对话没有台词，或某句台词、某个选项没有文字。</translation>
    </message>
    <message>
        <source>Missing or repeated label</source>
        <translation>标签缺失或重复</translation>
    </message>
    <message>
        <source>A jump to a missing label ends the dialogue. Of two lines with one label, only the first is jumped to.</source>
        <translation>跳到不存在的标签会结束对话。两句台词标签相同时，只会跳到第一句。</translation>
    </message>
    <message>
        <source>Line that is never shown</source>
        <translation>永不显示的台词</translation>
    </message>
    <message>
        <source>No line or choice leads to it.</source>
        <translation>没有台词或选项通向它。</translation>
    </message>
    <message>
        <source>Dialogue without a way out</source>
        <translation>没有出口的对话</translation>
    </message>
    <message>
        <source>In %1, two lines have the label “%2”.</source>
        <translation>%1 中有两句台词的标签都是“%2”。</translation>
    </message>
    <message>
        <source>In %1, no line has the label “%2”.</source>
        <translation>%1 中没有标签为“%2”的台词。</translation>
    </message>
    <message>
        <source>Line %2 of %1 is never shown.</source>
        <translation>%1 的第 %2 句永不显示。</translation>
    </message>
    <message>
        <source>From line %2 on, %1 never ends.</source>
        <translation>从第 %2 句起，%1 永不结束。</translation>
    </message>
    <message>
        <source>Line %2 of %1 lacks a text.</source>
        <translation>%1 的第 %2 句缺少文字。</translation>
    </message>
    <message>
        <source>Nothing starts the dialogue %1.</source>
        <translation>没有任何东西开启对话 %1。</translation>
    </message>
    <message>
        <source>The dialogue %1 has no lines.</source>
        <translation>对话 %1 没有台词。</translation>
    </message>
    <message>
        <source>Dialogues</source>
        <translation>对话</translation>
    </message>
    <message>
        <source>No way to win</source>
        <translation>无法获胜</translation>
    </message>
    <message>
        <source>Unknown object type</source>
        <translation>未知的对象类型</translation>
    </message>
    <message>
        <source>Neither the ruleset nor your own types have that name, so play leaves the object out.</source>
        <translation>规则集和自定义类型中都没有这个名称，试玩时会略去该对象。</translation>
    </message>
    <message>
        <source>Hero on a solid cell</source>
        <translation>主角位于不可通行的格子</translation>
    </message>
    <message>
        <source>The hero starts or arrives in a wall, in water or off the map.</source>
        <translation>主角的起点或落点在墙里、水中或地图之外。</translation>
    </message>
    <message>
        <source>Hero who cannot fight</source>
        <translation>无法战斗的主角</translation>
    </message>
    <message>
        <source>Battles need attributes in the roles of health and attack, and the hero falls when health is not above 0.</source>
        <translation>战斗需要作用为生命和攻击的属性；生命不大于 0 时主角倒下。</translation>
    </message>
    <message>
        <source>Item that nothing gives</source>
        <translation>无处获得的物品</translation>
    </message>
    <message>
        <source>A door or a shop asks for something that the hero can never have enough of.</source>
        <translation>门或商店索要的东西，主角永远凑不够。</translation>
    </message>
    <message>
        <source>Floor that nothing leads to</source>
        <translation>无法到达的楼层</translation>
    </message>
    <message>
        <source>Only the hero&apos;s floor runs, so the triggers on this one never fire. Lead stairs to it.</source>
        <translation>只有主角所在的楼层会运行，因此这一层的触发器永远不会触发。请添加通往这里的楼梯。</translation>
    </message>
    <message>
        <source>%1 puts the hero at %2, where nobody can stand.</source>
        <translation>%1 把主角放在%2，那里无法站立。</translation>
    </message>
    <message>
        <source>Nothing takes the hero to %1.</source>
        <translation>没有任何动作把主角带到 %1。</translation>
    </message>
    <message>
        <source>%1 starts at %2, so the hero falls at once.</source>
        <translation>%1 的初始值为 %2，主角会立即倒下。</translation>
    </message>
    <message>
        <source>There are battles, but the hero lacks a health or an attack attribute.</source>
        <translation>游戏中有战斗，但主角缺少生命或攻击属性。</translation>
    </message>
    <message>
        <source>%1 asks for %2, which nothing gives.</source>
        <translation>%1 需要 %2，但它无处获得。</translation>
    </message>
    <message>
        <source>There is no object type “%1”.</source>
        <translation>没有对象类型“%1”。</translation>
    </message>
    <message>
        <source>Your own game</source>
        <translation>自制游戏</translation>
    </message>
    <message>
        <source>Sheet without a picture</source>
        <translation>图集没有图片</translation>
    </message>
    <message>
        <source>Picture not written</source>
        <translation>图片未写入</translation>
    </message>
    <message>
        <source>Saving never replaces a picture, and writes none outside the scenario&apos;s folder.</source>
        <translation>保存时从不替换图片，也不会写到场景文件夹之外。</translation>
    </message>
    <message>
        <source>Flaw in a Tiled map</source>
        <translation>Tiled 地图有缺陷</translation>
    </message>
    <message>
        <source>Part of the map could not be read. The rest was.</source>
        <translation>地图的一部分无法读取，其余已读入。</translation>
    </message>
    <message>
        <source>Not in the Tiled map</source>
        <translation>未写入 Tiled 地图</translation>
    </message>
    <message>
        <source>One Tiled map for each floor</source>
        <translation>每个楼层一张 Tiled 地图</translation>
    </message>
    <message>
        <source>Incomplete condition or action</source>
        <translation>条件或动作不完整</translation>
    </message>
    <message>
        <source>It names nothing, or something that is gone. Such a condition never holds, and such an action does nothing.</source>
        <translation>它没有指定目标，或目标已不存在。这样的条件永不成立，这样的动作不起作用。</translation>
    </message>
    <message>
        <source>Region that nobody can enter</source>
        <translation>无法进入的区域</translation>
    </message>
    <message>
        <source>It has no area, or lies outside the playable part of its floor.</source>
        <translation>它没有面积，或位于楼层的可玩范围之外。</translation>
    </message>
    <message>
        <source>Dormant for ever</source>
        <translation>永远休眠</translation>
    </message>
    <message>
        <source>A dormant region trigger is not tested until an action adds it.</source>
        <translation>休眠的区域触发器在被动作加入之前不会被检测。</translation>
    </message>
    <message>
        <source>Region trigger without actions</source>
        <translation>没有动作的区域触发器</translation>
    </message>
    <message>
        <source>It fires, and nothing happens.</source>
        <translation>它会触发，但什么也不会发生。</translation>
    </message>
    <message>
        <source>Waits for a hero who is not there</source>
        <translation>等待不存在的主角</translation>
    </message>
    <message>
        <source>With no subject on the map, a region trigger tests nothing. Name a hero, or choose another subject.</source>
        <translation>地图上没有主体时，区域触发器不做任何检测。请指定主角，或另选主体。</translation>
    </message>
    <message>
        <source>Trigger of the wrong kind</source>
        <translation>触发器种类不对</translation>
    </message>
    <message>
        <source>Only region triggers are added and removed, and only tile triggers have tiles.</source>
        <translation>只有区域触发器能被加入和移除，只有图块触发器才有图块。</translation>
    </message>
    <message>
        <source>In %1, “%2” lacks a value for “%3”.</source>
        <translation>%1 中的“%2”缺少“%3”的值。</translation>
    </message>
    <message>
        <source>In %1, “%2” does nothing to a trigger of that kind.</source>
        <translation>%1 中的“%2”对这种触发器不起作用。</translation>
    </message>
    <message>
        <source>%1 is dormant, and no action adds it.</source>
        <translation>%1 处于休眠，且没有动作加入它。</translation>
    </message>
    <message>
        <source>Make it live from the start</source>
        <translation>让它从一开始就生效</translation>
    </message>
    <message>
        <source>%1 has no actions.</source>
        <translation>%1 没有动作。</translation>
    </message>
    <message>
        <source>%1 waits for the hero, and this game has none.</source>
        <translation>%1 在等待主角，但这个游戏没有主角。</translation>
    </message>
    <message>
        <source>Nobody can enter %1.</source>
        <translation>没有人能进入 %1。</translation>
    </message>
    <message>
        <source>Region triggers</source>
        <translation>区域触发器</translation>
    </message>
    <message>
        <source>Region trigger that Red Alert cannot express</source>
        <translation>红色警戒无法表达的区域触发器</translation>
    </message>
    <message>
        <source>It runs in play mode, but no event trigger means the same, so the export is refused.</source>
        <translation>它能在试玩中运行，但没有含义相同的事件触发器，因此导出会被拒绝。</translation>
    </message>
    <message>
        <source>Tile triggers of one priority</source>
        <translation>优先级相同的图块触发器</translation>
    </message>
    <message>
        <source>When triggers on one cell share a priority, all of that priority are dropped. Move one, or put its actions into the other.</source>
        <translation>同一格子上的触发器优先级相同时，该优先级的触发器全部作废。请移走一个，或把它的动作并入另一个。</translation>
    </message>
    <message>
        <source>Two static tiles on a cell</source>
        <translation>一个格子上有两个静态图块</translation>
    </message>
    <message>
        <source>A cell of a layer has one static tile, so the later one replaces the earlier. Dynamic tiles stack.</source>
        <translation>图层的每个格子只有一个静态图块，后者会替换前者。动态图块可以叠放。</translation>
    </message>
    <message>
        <source>Tile off the event layer</source>
        <translation>图块不在事件图层上</translation>
    </message>
    <message>
        <source>The hero sets off only the tiles on a floor&apos;s event layer.</source>
        <translation>主角只会触发楼层事件图层上的图块。</translation>
    </message>
    <message>
        <source>Tile off the map</source>
        <translation>图块在地图之外</translation>
    </message>
    <message>
        <source>Its floor, its layer or its cell does not exist, so play leaves it out.</source>
        <translation>它的楼层、图层或格子不存在，试玩时会被略去。</translation>
    </message>
    <message>
        <source>Tile trigger without tiles</source>
        <translation>没有图块的图块触发器</translation>
    </message>
    <message>
        <source>It lies on no cell, and no action places it.</source>
        <translation>它不在任何格子上，也没有动作放置它。</translation>
    </message>
    <message>
        <source>Type that a game registers</source>
        <translation>由游戏注册的类型</translation>
    </message>
    <message>
        <source>Play mode knows only Sortie&apos;s types, so these tiles do nothing there.</source>
        <translation>试玩只认识 Sortie 自带的类型，这些图块在试玩中不起作用。</translation>
    </message>
    <message>
        <source>Tile triggers without a hero</source>
        <translation>有图块触发器却没有主角</translation>
    </message>
    <message>
        <source>Only the hero sets off tile triggers.</source>
        <translation>只有主角能触发图块触发器。</translation>
    </message>
    <message>
        <source>The tile of %1 at %2 is off the map.</source>
        <translation>%1 位于%2 的图块在地图之外。</translation>
    </message>
    <message>
        <source>The tile of %1 at %2 is not on the event layer, so it never runs.</source>
        <translation>%1 位于%2 的图块不在事件图层上，永远不会运行。</translation>
    </message>
    <message>
        <source>Move its tiles to the event layer</source>
        <translation>把它的图块移到事件图层</translation>
    </message>
    <message>
        <source>%1 On %2, that cell holds %3.</source>
        <translation>%1在 %2，该格子上有 %3。</translation>
    </message>
    <message>
        <source>%1 has no tile on the map.</source>
        <translation>%1 在地图上没有图块。</translation>
    </message>
    <message>
        <source>%1 has type %2, which your game must register.</source>
        <translation>%1 的类型是 %2，需要由你的游戏注册。</translation>
    </message>
    <message>
        <source>The static tile of %1 at %2 replaces another.</source>
        <translation>%1 位于%2 的静态图块替换了另一个。</translation>
    </message>
    <message>
        <source>Tile triggers</source>
        <translation>图块触发器</translation>
    </message>
    <message>
        <source>Computer behaviour for the player</source>
        <translation>对玩家使用电脑行为</translation>
    </message>
    <message>
        <source>Production, autocreate, fire sale and hunt are meant for computer houses.</source>
        <translation>生产、自动创建、变卖和搜猎是为电脑作战方准备的。</translation>
    </message>
    <message>
        <source>Destroys whoever enters</source>
        <translation>会摧毁进入者</translation>
    </message>
    <message>
        <source>Destroy Attached also kills the unit that set the trigger off.</source>
        <translation>“摧毁附着对象”也会消灭引发触发器的单位。</translation>
    </message>
    <message>
        <source>Destroy Attached that never finishes</source>
        <translation>永不结束的“摧毁附着对象”</translation>
    </message>
    <message>
        <source>Without an object that set it off, the action does its work but reports failure, so the trigger is not spent. A second action, even an empty one, succeeds for it.</source>
        <translation>若不是由对象引发，该动作虽会执行却报告失败，触发器因此不会用掉。加上第二个动作（即使为空）即可算作成功。</translation>
    </message>
    <message>
        <source>Ships that Destroy Attached spares</source>
        <translation>“摧毁附着对象”放过的舰船</translation>
    </message>
    <message>
        <source>The action passes over ships that carry the trigger.</source>
        <translation>该动作会跳过带有此触发器的舰船。</translation>
    </message>
    <message>
        <source>Timer started at zero</source>
        <translation>计时器从零启动</translation>
    </message>
    <message>
        <source>Starting or shortening a timer that was never set makes it expire at once.</source>
        <translation>启动或缩短从未设置过的计时器，会使它立即到时。</translation>
    </message>
    <message>
        <source>Action without effect</source>
        <translation>无效果的动作</translation>
    </message>
    <message>
        <source>The game does nothing with action 14 or Preferred Target, nor with an Allow Win that the player does not own.</source>
        <translation>动作 14、“首选目标”以及不属于玩家的“允许胜利”在游戏中都不起作用。</translation>
    </message>
    <message>
        <source>Reinforcement that calls itself</source>
        <translation>自我循环的增援</translation>
    </message>
    <message>
        <source>Every team gets a fresh copy of the trigger that it carries, so the deliveries never end unless that trigger is destroyed in time.</source>
        <translation>每个小队都会得到所带触发器的新副本，除非及时销毁该触发器，否则增援永不停止。</translation>
    </message>
    <message>
        <source>Trigger %1 kills the unit that comes by, with “%2”.</source>
        <translation>触发器 %1 的“%2”会消灭经过的单位。</translation>
    </message>
    <message>
        <source>Trigger %1 is never spent, as “%2” fails when no object set it off.</source>
        <translation>触发器 %1 永远不会用掉，因为不是由对象引发时“%2”会失败。</translation>
    </message>
    <message>
        <source>Add an empty second action</source>
        <translation>添加空的第二个动作</translation>
    </message>
    <message>
        <source>The ships that carry trigger %1 survive “%2”.</source>
        <translation>带有触发器 %1 的舰船不受“%2”影响。</translation>
    </message>
    <message>
        <source>Trigger %1 takes over the player&apos;s forces with “%2”.</source>
        <translation>触发器 %1 的“%2”会接管玩家的部队。</translation>
    </message>
    <message>
        <source>Trigger %1 makes the timer expire at once with “%2”, as nothing sets it.</source>
        <translation>没有任何地方设置计时器，因此触发器 %1 的“%2”会使它立即到时。</translation>
    </message>
    <message>
        <source>Trigger %1 has “%2”, which the game ignores.</source>
        <translation>触发器 %1 含有“%2”，游戏会忽略它。</translation>
    </message>
    <message>
        <source>Trigger %1 is not the player&apos;s, so “%2” holds nothing back.</source>
        <translation>触发器 %1 不属于玩家，因此“%2”不会阻止胜利。</translation>
    </message>
    <message>
        <source>Trigger %1 loops with “%2”: that team carries the trigger, so each delivery can call another.</source>
        <translation>触发器 %1 的“%2”形成循环：该小队带有此触发器，每次增援都可能引来下一次。</translation>
    </message>
    <message>
        <source>Trigger needs an owner</source>
        <translation>触发器需要所有者</translation>
    </message>
    <message>
        <source>Events about a house, Allow Win, base building and special weapons all use the trigger&apos;s owner, and the game does not test that there is one.</source>
        <translation>与作战方有关的事件、“允许胜利”、基地建造和特殊武器都要用到触发器的所有者，而游戏不检查它是否存在。</translation>
    </message>
    <message>
        <source>Team or trigger that does not exist</source>
        <translation>不存在的小队或触发器</translation>
    </message>
    <message>
        <source>The file refers by a position past the end of its list, or creates no team at all.</source>
        <translation>文件引用的位置超出了列表末尾，或者根本没有指定要创建的小队。</translation>
    </message>
    <message>
        <source>No team or trigger chosen</source>
        <translation>未选择小队或触发器</translation>
    </message>
    <message>
        <source>Without its team or trigger, an action does nothing and an event never comes.</source>
        <translation>缺少小队或触发器时，动作不起作用，事件永不发生。</translation>
    </message>
    <message>
        <source>House that does not exist</source>
        <translation>不存在的作战方</translation>
    </message>
    <message>
        <source>Production, autocreate and fire sale crash on a house number above 19.</source>
        <translation>作战方编号大于 19 时，生产、自动创建和变卖会导致崩溃。</translation>
    </message>
    <message>
        <source>No house chosen</source>
        <translation>未选择作战方</translation>
    </message>
    <message>
        <source>Without a house, an event about movement never comes, any other is true at once, and an action does nothing.</source>
        <translation>缺少作战方时，与移动有关的事件永不发生，其他事件立即成立，动作则不起作用。</translation>
    </message>
    <message>
        <source>Message without a text</source>
        <translation>没有文字的消息</translation>
    </message>
    <message>
        <source>Messages come from TUTORIAL.INI, which has 1 to 209 with the expansions. Write a message of your own, or choose one of those.</source>
        <translation>消息来自 TUTORIAL.INI，含资料片时编号为 1 到 209。请自己编写消息，或从中选择一条。</translation>
    </message>
    <message>
        <source>Waypoint outside 0 to 100</source>
        <translation>路径点不在 0 到 100 之间</translation>
    </message>
    <message>
        <source>The game reads past its list of waypoints.</source>
        <translation>游戏会越界读取路径点列表。</translation>
    </message>
    <message>
        <source>Action at a waypoint that is not set</source>
        <translation>动作使用了未设置的路径点</translation>
    </message>
    <message>
        <source>A flare and a revealed zone then use a cell outside the map. Revealing around it only does nothing, which is a warning.</source>
        <translation>此时信号弹和揭示区域会用到地图之外的格子。揭示其周围则只是不起作用，属于警告。</translation>
    </message>
    <message>
        <source>Special weapon that does not exist</source>
        <translation>不存在的特殊武器</translation>
    </message>
    <message>
        <source>The game has eight, and writes past its list.</source>
        <translation>游戏只有八种，会越界写入列表。</translation>
    </message>
    <message>
        <source>Global outside 0 to 29</source>
        <translation>全局变量不在 0 到 29 之间</translation>
    </message>
    <message>
        <source>Setting it does nothing. Testing it reads other memory, so that it usually counts as both set and clear.</source>
        <translation>设置它不起作用。检测它会读到其他内存，因此通常既算已设置又算已清除。</translation>
    </message>
    <message>
        <source>Unknown event, action or step</source>
        <translation>未知的事件、动作或步骤</translation>
    </message>
    <message>
        <source>In the stock game an unknown event is true on any check, an unknown action does nothing, and an unknown step never ends. Sortie keeps the numbers for mods.</source>
        <translation>在原版游戏中，未知事件每次检查都成立，未知动作不起作用，未知步骤永不结束。Sortie 会为模组保留这些编号。</translation>
    </message>
    <message>
        <source>Attachment to a missing trigger</source>
        <translation>附着的触发器不存在</translation>
    </message>
    <message>
        <source>An object or a cell names a trigger that the file lacks, so nothing is attached.</source>
        <translation>对象或格子引用了文件中没有的触发器，因此没有附着任何东西。</translation>
    </message>
    <message>
        <source>Trigger called None</source>
        <translation>名为 None 的触发器</translation>
    </message>
    <message>
        <source>The game&apos;s files say “None” for an object without a trigger.</source>
        <translation>游戏的文件用“None”表示对象没有触发器。</translation>
    </message>
    <message>
        <source>%1 has no target for “%2”, which can crash the game.</source>
        <translation>%1 的“%2”没有目标，可能导致游戏崩溃。</translation>
    </message>
    <message>
        <source>%1 has no target for “%2”, so that never happens.</source>
        <translation>%1 的“%2”没有目标，因此永远不会发生。</translation>
    </message>
    <message>
        <source>%1 crashes the game with “%2”, as there is no such house.</source>
        <translation>%1 的“%2”会导致游戏崩溃，因为没有这个作战方。</translation>
    </message>
    <message>
        <source>%1 has no house for “%2”, so that is true at once.</source>
        <translation>%1 的“%2”没有作战方，因此立即成立。</translation>
    </message>
    <message>
        <source>%1 has no house for “%2”, so the outcome is reversed.</source>
        <translation>%1 的“%2”没有作战方，因此胜负相反。</translation>
    </message>
    <message>
        <source>%1 has no house for “%2”, so that never happens.</source>
        <translation>%1 的“%2”没有作战方，因此永远不会发生。</translation>
    </message>
    <message>
        <source>%1 crashes the game with “%2”, as there is no such text.</source>
        <translation>%1 的“%2”会导致游戏崩溃，因为没有这条文字。</translation>
    </message>
    <message>
        <source>%1 can crash the game with “%2”, as waypoints end at 100.</source>
        <translation>%1 的“%2”可能导致游戏崩溃，因为路径点最大为 100。</translation>
    </message>
    <message>
        <source>%1 does nothing with “%2”, as that is not set.</source>
        <translation>%1 的“%2”不起作用，因为该路径点未设置。</translation>
    </message>
    <message>
        <source>%1 can crash the game with “%2”, as that is not set.</source>
        <translation>%1 的“%2”可能导致游戏崩溃，因为该路径点未设置。</translation>
    </message>
    <message>
        <source>%1 reads junk for “%2”, as globals end at 29.</source>
        <translation>%1 的“%2”会读到无效数据，因为全局变量最大为 29。</translation>
    </message>
    <message>
        <source>%1 does nothing with “%2”, as globals end at 29.</source>
        <translation>%1 的“%2”不起作用，因为全局变量最大为 29。</translation>
    </message>
    <message>
        <source>%1 has “%2”, which the stock game does not know.</source>
        <translation>%1 含有原版游戏不认识的“%2”。</translation>
    </message>
    <message>
        <source>%1 can crash the game with “%2”, as there is no such weapon.</source>
        <translation>%1 的“%2”可能导致游戏崩溃，因为没有这种武器。</translation>
    </message>
    <message>
        <source>Trigger %1 has no owner, so the game crashes on loading.</source>
        <translation>触发器 %1 没有所有者，游戏会在加载时崩溃。</translation>
    </message>
    <message>
        <source>Trigger %1 has no owner, so the game crashes when it fires.</source>
        <translation>触发器 %1 没有所有者，触发时游戏会崩溃。</translation>
    </message>
    <message>
        <source>Trigger %1 has no owner, so it does not wait for the team to leave.</source>
        <translation>触发器 %1 没有所有者，因此不会等待小队离开。</translation>
    </message>
    <message>
        <source>Give it to the player&apos;s house</source>
        <translation>交给玩家的作战方</translation>
    </message>
    <message>
        <source>%1 names the trigger “%2”, which does not exist.</source>
        <translation>%1 引用了不存在的触发器“%2”。</translation>
    </message>
    <message>
        <source>Remove the name</source>
        <translation>移除该名称</translation>
    </message>
    <message>
        <source>Remove the name from all cells</source>
        <translation>从所有格子移除该名称</translation>
    </message>
    <message>
        <source>Team %1 starts at a waypoint past 100, which can crash the game.</source>
        <translation>小队 %1 的起点是大于 100 的路径点，可能导致游戏崩溃。</translation>
    </message>
    <message>
        <source>Team %1 carries a trigger that does not exist, which can crash the game.</source>
        <translation>小队 %1 带有不存在的触发器，可能导致游戏崩溃。</translation>
    </message>
    <message>
        <source>Remove the trigger from the team</source>
        <translation>从小队移除该触发器</translation>
    </message>
    <message>
        <source>The game attaches trigger %1 to every object that has none.</source>
        <translation>游戏会把触发器 %1 附着到所有没有触发器的对象上。</translation>
    </message>
    <message>
        <source>Event that is true from the start</source>
        <translation>一开始就成立的事件</translation>
    </message>
    <message>
        <source>Vanilla Conquer has no test for All Fakes Destroyed. All Bridges Destroyed counts only short bridges and one end of long ones.</source>
        <translation>Vanilla Conquer 不检测“所有假建筑被摧毁”。“所有桥梁被摧毁”只统计短桥和长桥的一端。</translation>
    </message>
    <message>
        <source>Building that the game confuses</source>
        <translation>会被游戏混淆的建筑</translation>
    </message>
    <message>
        <source>Building Exists knows only the first 32 types, and takes a later one for one of those.</source>
        <translation>“建筑存在”只认前 32 种类型，会把之后的类型当成其中之一。</translation>
    </message>
    <message>
        <source>Global that is never set</source>
        <translation>从未设置的全局变量</translation>
    </message>
    <message>
        <source>Globals start clear in every mission. Only an action or a team step sets one.</source>
        <translation>每个任务开始时全局变量都是清除状态，只有动作或小队步骤能设置它们。</translation>
    </message>
    <message>
        <source>Team with no way off the map</source>
        <translation>无法离开地图的小队</translation>
    </message>
    <message>
        <source>A team leaves by moving to a waypoint outside the bounds, by retreating, or as an aircraft or ship on loan.</source>
        <translation>小队离开的方式有：移动到边界外的路径点、撤退，或作为借调的飞行器或舰船。</translation>
    </message>
    <message>
        <source>Infantry that count as having left</source>
        <translation>被算作已离开的步兵</translation>
    </message>
    <message>
        <source>A team with infantry counts as having left when it is empty, even if they died.</source>
        <translation>含步兵的小队一旦没有成员就算作已离开，即使成员是阵亡的。</translation>
    </message>
    <message>
        <source>Credits written in hundreds</source>
        <translation>以百为单位填写的资金</translation>
    </message>
    <message>
        <source>The event compares plain credits, though the game&apos;s own editor says hundreds.</source>
        <translation>该事件比较的是实际资金数，尽管游戏自带的编辑器标的是以百为单位。</translation>
    </message>
    <message>
        <source>Event about the wrong house</source>
        <translation>事件针对的作战方有误</translation>
    </message>
    <message>
        <source>Credits, losses, factories, evacuation and building events look at the trigger&apos;s owner. Thieved names the victim, not the thief.</source>
        <translation>资金、损失、工厂、撤离和建造类事件检查的是触发器的所有者。“被盗”指定的是受害方，而不是盗窃方。</translation>
    </message>
    <message>
        <source>Timer that never runs</source>
        <translation>从不运行的计时器</translation>
    </message>
    <message>
        <source>The mission timer starts stopped, unless it is inherited.</source>
        <translation>除非是继承的，任务计时器一开始处于停止状态。</translation>
    </message>
    <message>
        <source>Trigger %1 also fires when team %2 dies, as it has infantry.</source>
        <translation>小队 %2 含有步兵，因此它被全歼时触发器 %1 也会触发。</translation>
    </message>
    <message>
        <source>Trigger %1 waits for team %2 to leave, but no step takes it off the map.</source>
        <translation>触发器 %1 在等待小队 %2 离开，但没有步骤让它离开地图。</translation>
    </message>
    <message>
        <source>Trigger %1 tests for another building than it names: %2.</source>
        <translation>触发器 %1 实际检测的不是所指定的建筑，而是：%2。</translation>
    </message>
    <message>
        <source>Trigger %1 waits for only %2 credits.</source>
        <translation>触发器 %1 只等待 %2 资金。</translation>
    </message>
    <message>
        <source>Wait for %1</source>
        <translation>改为等待 %1</translation>
    </message>
    <message>
        <source>Trigger %1 waits for %2 to be robbed, but that house has no building.</source>
        <translation>触发器 %1 在等待 %2 被盗，但该作战方没有建筑。</translation>
    </message>
    <message>
        <source>Trigger %1 looks at its owner %2, which has nothing that the event could be about.</source>
        <translation>触发器 %1 检查的是其所有者 %2，而该作战方没有任何与此事件相关的东西。</translation>
    </message>
    <message>
        <source>Trigger %1 takes “%2” as true from the first frame.</source>
        <translation>触发器 %1 从第一帧起就认为“%2”成立。</translation>
    </message>
    <message>
        <source>Trigger %1 waits for %2, which nothing that can happen sets.</source>
        <translation>触发器 %1 在等待 %2，但没有任何可能发生的事会设置它。</translation>
    </message>
    <message>
        <source>Trigger %1 waits until %2, but nothing starts it.</source>
        <translation>触发器 %1 在等待“%2”，但没有任何地方启动计时器。</translation>
    </message>
    <message>
        <source>Too many triggers</source>
        <translation>触发器过多</translation>
    </message>
    <message>
        <source>The stock game holds 80. A mod can raise TrigType under [Maximums] in RULES.INI.</source>
        <translation>原版游戏最多 80 个。模组可以调高 RULES.INI 中 [Maximums] 下的 TrigType。</translation>
    </message>
    <message>
        <source>Too many teams</source>
        <translation>小队过多</translation>
    </message>
    <message>
        <source>The stock game holds 60. A mod can raise TeamType under [Maximums] in RULES.INI.</source>
        <translation>原版游戏最多 60 个。模组可以调高 RULES.INI 中 [Maximums] 下的 TeamType。</translation>
    </message>
    <message>
        <source>Too many member types</source>
        <translation>成员类型过多</translation>
    </message>
    <message>
        <source>A team has five types of member at most.</source>
        <translation>一个小队最多有五种成员。</translation>
    </message>
    <message>
        <source>Too many steps</source>
        <translation>步骤过多</translation>
    </message>
    <message>
        <source>A team has 20 steps at most.</source>
        <translation>一个小队最多有 20 个步骤。</translation>
    </message>
    <message>
        <source>Too many objects</source>
        <translation>对象过多</translation>
    </message>
    <message>
        <source>The stock game holds 500 each of vehicles, infantry, buildings and terrain objects, and 100 each of ships and aircraft. Production shares these.</source>
        <translation>原版游戏中载具、步兵、建筑和地形对象各限 500 个，舰船和飞行器各限 100 个。生产也占用这些名额。</translation>
    </message>
    <message>
        <source>Text too long</source>
        <translation>文字太长</translation>
    </message>
    <message>
        <source>The game keeps 1023 bytes of the briefing and 43 of the title.</source>
        <translation>游戏只保留简报的前 1023 字节和标题的前 43 字节。</translation>
    </message>
    <message>
        <source>The stock game holds %1 objects of this kind, so %2 and all later ones are missing.</source>
        <translation>原版游戏最多容纳 %1 个此类对象，因此 %2 及其后的对象都不会出现。</translation>
    </message>
    <message>
        <source>There are %1 triggers. The stock game holds %2, and crashes on loading.</source>
        <translation>共有 %1 个触发器。原版游戏最多 %2 个，会在加载时崩溃。</translation>
    </message>
    <message>
        <source>There are %1 teams. The stock game holds %2, and can crash on the others.</source>
        <translation>共有 %1 个小队。原版游戏最多 %2 个，多出的可能导致崩溃。</translation>
    </message>
    <message>
        <source>The briefing has %1 bytes, and the player sees only the first %2.</source>
        <translation>简报有 %1 字节，玩家只能看到前 %2 字节。</translation>
    </message>
    <message>
        <source>The title has %1 bytes, and the player sees only the first %2.</source>
        <translation>标题有 %1 字节，玩家只能看到前 %2 字节。</translation>
    </message>
    <message>
        <source>Team %1 has more than %2 member types, and the others never come.</source>
        <translation>小队 %1 的成员超过 %2 种，多出的永远不会出现。</translation>
    </message>
    <message>
        <source>Team %1 has more than %2 steps, which can crash the game.</source>
        <translation>小队 %1 的步骤超过 %2 个，可能导致游戏崩溃。</translation>
    </message>
    <message>
        <source>Red Alert: limits</source>
        <translation>红色警戒：上限</translation>
    </message>
    <message>
        <source>Triggers force each other</source>
        <translation>触发器互相强制触发</translation>
    </message>
    <message>
        <source>A forced trigger runs inside the one that forces it, even when it is spent, so a circle never ends. Set a global instead.</source>
        <translation>被强制的触发器即使已用掉，也会在强制它的触发器内部运行，因此循环永不结束。请改用全局变量。</translation>
    </message>
    <message>
        <source>Removal near the top of the list</source>
        <translation>在列表顶部附近移除触发器</translation>
    </message>
    <message>
        <source>The game steps back in its list of timed and global triggers for each one that is removed, and crashes before the start. Move the trigger down. This is a warning when it depends on which triggers above are spent by then.</source>
        <translation>每移除一个触发器，游戏就在时间和全局变量触发器的列表中后退一位，退到开头之前就会崩溃。请把该触发器下移。若结果取决于上方哪些触发器届时已用掉，则只是警告。</translation>
    </message>
    <message>
        <source>Repeating trigger forces a spent one</source>
        <translation>重复的触发器强制已用掉的触发器</translation>
    </message>
    <message>
        <source>Each time that the forced trigger is spent, the game looks at the forcing one again. While that stays true, the frame never ends.</source>
        <translation>被强制的触发器每用掉一次，游戏就重新检查强制它的触发器。只要后者一直成立，这一帧就永不结束。</translation>
    </message>
    <message>
        <source>Trigger %1 is so near the top of the list that the game crashes when it removes %2 triggers in one firing.</source>
        <translation>触发器 %1 太靠近列表顶部，它一次触发移除 %2 个触发器时游戏会崩溃。</translation>
    </message>
    <message>
        <source>Trigger %1 removes %2 triggers in one firing. If those above it are spent by then, the game crashes.</source>
        <translation>触发器 %1 一次触发会移除 %2 个触发器。如果届时它上方的触发器都已用掉，游戏会崩溃。</translation>
    </message>
    <message>
        <source>Put idle triggers at the top of the list</source>
        <translation>在列表顶部加入闲置触发器</translation>
    </message>
    <message>
        <source>Trigger %1 stays true and keeps forcing the spent trigger %2, so the game hangs.</source>
        <translation>触发器 %1 一直成立，并不断强制已用掉的触发器 %2，游戏会卡死。</translation>
    </message>
    <message>
        <source>Make it fire once</source>
        <translation>改为只触发一次</translation>
    </message>
    <message>
        <source>Trigger %1 ends up forcing itself, so the game crashes when it fires.</source>
        <translation>触发器 %1 最终会强制触发自身，触发时游戏会崩溃。</translation>
    </message>
    <message>
        <source>No player&apos;s house</source>
        <translation>没有玩家作战方</translation>
    </message>
    <message>
        <source>The game crashes on loading.</source>
        <translation>游戏会在加载时崩溃。</translation>
    </message>
    <message>
        <source>No next mission</source>
        <translation>没有下一个任务</translation>
    </message>
    <message>
        <source>After a win the game loads the file with the next number, unless the mission is one-time or final. A next file or a campaign in the same folder answers this.</source>
        <translation>胜利后游戏会加载下一个编号的文件，除非这是一次性任务或最终任务。同一文件夹中有下一个文件或战役即可消除此问题。</translation>
    </message>
    <message>
        <source>Carried money capped at nothing</source>
        <translation>继承资金的上限为零</translation>
    </message>
    <message>
        <source>A cap of 0 allows no money at all. No limit is -1.</source>
        <translation>上限为 0 时不会继承任何资金。-1 表示不限。</translation>
    </message>
    <message>
        <source>No opening view</source>
        <translation>没有初始视野</translation>
    </message>
    <message>
        <source>The game opens its view on waypoint 98.</source>
        <translation>游戏开局时的视角位于 98 号路径点。</translation>
    </message>
    <message>
        <source>Too few start positions</source>
        <translation>起始位置太少</translation>
    </message>
    <message>
        <source>Players start on waypoints 0 to 7.</source>
        <translation>玩家从路径点 0 到 7 开始。</translation>
    </message>
    <message>
        <source>Bounds at the edge of the grid</source>
        <translation>边界紧贴网格边缘</translation>
    </message>
    <message>
        <source>The game uses the ring of cells round the bounds, so they must leave one cell free on every side.</source>
        <translation>游戏要用到边界外的一圈格子，因此每边都必须留出一格。</translation>
    </message>
    <message>
        <source>One-way alliance</source>
        <translation>单向结盟</translation>
    </message>
    <message>
        <source>A house&apos;s allies are only those that it will not attack.</source>
        <translation>作战方的盟友只表示它不会攻击谁。</translation>
    </message>
    <message>
        <source>Placed aircraft</source>
        <translation>预先放置的飞行器</translation>
    </message>
    <message>
        <source>Wall placed as a building</source>
        <translation>作为建筑放置的围墙</translation>
    </message>
    <message>
        <source>Walls belong in the overlay. Vanilla Conquer can crash on one among the buildings.</source>
        <translation>围墙应属于覆盖物。建筑列表中的围墙可能使 Vanilla Conquer 崩溃。</translation>
    </message>
    <message>
        <source>Rule that MPLAYER.INI overrules</source>
        <translation>被 MPLAYER.INI 覆盖的规则</translation>
    </message>
    <message>
        <source>With Aftermath on, a multiplayer game applies MPLAYER.INI after the map&apos;s rules.</source>
        <translation>启用 Aftermath 时，多人游戏会在地图规则之后应用 MPLAYER.INI。</translation>
    </message>
    <message>
        <source>The player has no house, so the game crashes on loading.</source>
        <translation>玩家没有作战方，游戏会在加载时崩溃。</translation>
    </message>
    <message>
        <source>After a win the game looks for a next mission, and crashes when there is none.</source>
        <translation>胜利后游戏会寻找下一个任务，找不到就会崩溃。</translation>
    </message>
    <message>
        <source>Make it a one-time mission</source>
        <translation>设为一次性任务</translation>
    </message>
    <message>
        <source>The player gets none of the last mission&apos;s money, as the cap is 0.</source>
        <translation>上限为 0，因此玩家得不到上一个任务的任何资金。</translation>
    </message>
    <message>
        <source>Remove the cap</source>
        <translation>取消上限</translation>
    </message>
    <message>
        <source>The view opens in a corner, as waypoint 98 is not inside the bounds.</source>
        <translation>路径点 98 不在边界内，因此视野会从角落开始。</translation>
    </message>
    <message>
        <source>Put it on %1</source>
        <translation>放到 %1</translation>
    </message>
    <message>
        <source>%1 holds its fire, but %2 attacks it.</source>
        <translation>%1 不会开火，但 %2 会攻击它。</translation>
    </message>
    <message>
        <source>Ally %1 with %2</source>
        <translation>让 %1 与 %2 结盟</translation>
    </message>
    <message>
        <source>%1 is missing in the 1996 game, which reads no placed aircraft.</source>
        <translation>1996 年版游戏不读取预先放置的飞行器，因此 %1 不会出现。</translation>
    </message>
    <message>
        <source>%1 is a wall among the buildings, which can crash the game on loading.</source>
        <translation>%1 是建筑列表中的围墙，可能使游戏在加载时崩溃。</translation>
    </message>
    <message>
        <source>Turn it into overlay</source>
        <translation>转为覆盖物</translation>
    </message>
    <message>
        <source>Players start at random, as the map has fewer than two start positions.</source>
        <translation>地图的起始位置少于两个，玩家会在随机位置开始。</translation>
    </message>
    <message>
        <source>The map sets %1 of [%2] to %3, but MPLAYER.INI wins with %4.</source>
        <translation>地图把 [%2] 的 %1 设为 %3，但以 MPLAYER.INI 的 %4 为准。</translation>
    </message>
    <message>
        <source>The bounds touch the edge of the grid, so reinforcements can fail or crash the game there.</source>
        <translation>边界紧贴网格边缘，增援在那里可能失败或导致游戏崩溃。</translation>
    </message>
    <message>
        <source>Shrink the bounds</source>
        <translation>缩小边界</translation>
    </message>
    <message>
        <source>Red Alert: settings and the map</source>
        <translation>红色警戒：设置与地图</translation>
    </message>
    <message>
        <source>House that starts as destroyed</source>
        <translation>一开始就算被消灭的作战方</translation>
    </message>
    <message>
        <source>Only what is inside the bounds counts, so reinforcements come too late. Aircraft, civilian buildings and buildings that the player has not seen of its own never count. Add a time as the other event.</source>
        <translation>只统计边界内的对象，因此增援来不及。飞行器、民用建筑以及玩家尚未看到的己方建筑都不算在内。请加一个时间作为另一事件。</translation>
    </message>
    <message>
        <source>Discovered before the start</source>
        <translation>开始前已被发现</translation>
    </message>
    <message>
        <source>What the player sees on loading is never discovered in play, so the event comes only when the object is killed.</source>
        <translation>玩家在加载时就看到的对象不会再在游戏中被“发现”，因此只有它被消灭时事件才会发生。</translation>
    </message>
    <message>
        <source>Trigger %1 fires on the first frame, as “%2” is true before anything arrives.</source>
        <translation>触发器 %1 会在第一帧触发，因为在任何部队到达之前“%2”就已成立。</translation>
    </message>
    <message>
        <source>Trigger %1 waits for %2 to be discovered, but the player sees it from the start.</source>
        <translation>触发器 %1 在等待 %2 被发现，但玩家一开始就能看到它。</translation>
    </message>
    <message>
        <source>Allow Win never lets go</source>
        <translation>“允许胜利”永不放行</translation>
    </message>
    <message>
        <source>Each Allow Win of the player&apos;s holds the win back until its trigger is spent or destroyed, and only a first action lets go.</source>
        <translation>玩家的每个“允许胜利”都会阻止胜利，直到其触发器用掉或被销毁，而且只有作为第一个动作时才会放行。</translation>
    </message>
    <message>
        <source>Outcome for another house</source>
        <translation>为其他作战方指定胜负</translation>
    </message>
    <message>
        <source>When any other house wins, even an ally, the player loses. When it loses, the player wins.</source>
        <translation>其他任何作战方获胜，即使是盟友，玩家也会失败。它失败时，玩家获胜。</translation>
    </message>
    <message>
        <source>Make Allow Win the first action</source>
        <translation>把“允许胜利”改为第一个动作</translation>
    </message>
    <message>
        <source>Trigger %1 makes %2 the winner, so the player loses.</source>
        <translation>触发器 %1 让 %2 获胜，因此玩家失败。</translation>
    </message>
    <message>
        <source>Trigger %1 makes %2 the loser, so the player wins.</source>
        <translation>触发器 %1 让 %2 失败，因此玩家获胜。</translation>
    </message>
    <message>
        <source>Name %1 instead</source>
        <translation>改为指定 %1</translation>
    </message>
    <message>
        <source>Waypoint that a team cannot reach</source>
        <translation>小队无法到达的路径点</translation>
    </message>
    <message>
        <source>A move ends only on arrival, so the team never gets to its later steps. Walls that it cannot break count as closed.</source>
        <translation>移动只有到达后才结束，因此小队永远执行不到后面的步骤。它无法破坏的围墙算作不通。</translation>
    </message>
    <message>
        <source>Blocked entry</source>
        <translation>入口被堵</translation>
    </message>
    <message>
        <source>A reinforcement enters at the edge nearest its origin, where both the cell outside the bounds and the one inside must be passable.</source>
        <translation>增援从离起点最近的边缘进入，该处边界内外的两个格子都必须可以通行。</translation>
    </message>
    <message>
        <source>Team %1 gets stuck: its %2 has no way from %3 to %4.</source>
        <translation>小队 %1 会被困住：它的%2无法从 %3 到达 %4。</translation>
    </message>
    <message>
        <source>Team %1 is stuck outside the map: its %2 cannot enter at %3.</source>
        <translation>小队 %1 会被困在地图外：它的%2无法从 %3 进入。</translation>
    </message>
    <message>
        <source>%1 For now, nothing makes it run.</source>
        <translation>%1目前没有任何东西会使它运行。</translation>
    </message>
    <message>
        <source>Team without a house</source>
        <translation>没有作战方的小队</translation>
    </message>
    <message>
        <source>The game crashes when it makes the team.</source>
        <translation>游戏创建该小队时会崩溃。</translation>
    </message>
    <message>
        <source>Team without members</source>
        <translation>没有成员的小队</translation>
    </message>
    <message>
        <source>Nothing arrives, and a trigger that only reinforces is never spent.</source>
        <translation>不会有任何单位到达，只含增援动作的触发器也永远不会用掉。</translation>
    </message>
    <message>
        <source>Member that is no unit</source>
        <translation>不是单位的成员</translation>
    </message>
    <message>
        <source>The game skips the member. If it is the first, it misreads the rest of the team.</source>
        <translation>游戏会跳过该成员。如果它排在第一位，小队的其余部分会被读错。</translation>
    </message>
    <message>
        <source>Reinforcement without steps</source>
        <translation>没有步骤的增援</translation>
    </message>
    <message>
        <source>Reinforcements appear outside the bounds, and only their steps bring them in.</source>
        <translation>增援出现在边界之外，只有步骤才能让它们进入。</translation>
    </message>
    <message>
        <source>Team&apos;s waypoint is not set</source>
        <translation>小队的路径点未设置</translation>
    </message>
    <message>
        <source>Without its origin a reinforcement enters anywhere on its house&apos;s edge. A step to such a waypoint leads nowhere.</source>
        <translation>没有起点时，增援会从其作战方边缘的任意位置进入。前往这种路径点的步骤没有去处。</translation>
    </message>
    <message>
        <source>Jump past the last step</source>
        <translation>跳转超出最后一步</translation>
    </message>
    <message>
        <source>The team dissolves there instead of looping.</source>
        <translation>小队会在此解散，而不是循环。</translation>
    </message>
    <message>
        <source>Overfull transport</source>
        <translation>运输工具超载</translation>
    </message>
    <message>
        <source>A reinforcement puts all its passengers into its last transport, whatever that can hold. A Load step never ends once the transport is full.</source>
        <translation>增援会把所有乘客装进最后一个运输工具，不论其容量。运输工具装满后，“装载”步骤永不结束。</translation>
    </message>
    <message>
        <source>Team takes an object&apos;s trigger away</source>
        <translation>小队会夺走对象的触发器</translation>
    </message>
    <message>
        <source>A recruit gets its team&apos;s trigger in place of its own. An order such as Sticky or Area Guard keeps it from being recruited.</source>
        <translation>被招募者自己的触发器会被小队的触发器取代。“固守”或“区域警戒”等命令可使它不被招募。</translation>
    </message>
    <message>
        <source>Team with nobody to recruit</source>
        <translation>招募不到成员的小队</translation>
    </message>
    <message>
        <source>Create Team gathers units that exist, and starts only when all have joined. Use Reinforcements for new ones, or begin production.</source>
        <translation>“创建小队”只召集已有的单位，全部加入后才开始行动。要新单位请用增援，或开始生产。</translation>
    </message>
    <message>
        <source>Team %1 lists “%2”, which is not a unit of the game.</source>
        <translation>小队 %1 列出的“%2”不是游戏中的单位。</translation>
    </message>
    <message>
        <source>Team %1 has no members, so nobody comes.</source>
        <translation>小队 %1 没有成员，因此不会有人到来。</translation>
    </message>
    <message>
        <source>Team %1 has nowhere to go in step %2, “%3”, as that is not set.</source>
        <translation>小队 %1 的第 %2 步“%3”无处可去，因为该路径点未设置。</translation>
    </message>
    <message>
        <source>Team %1 dissolves in step %2, “%3”, as it has no such step.</source>
        <translation>小队 %1 会在第 %2 步“%3”解散，因为没有这个步骤。</translation>
    </message>
    <message>
        <source>Team %1 enters at a random place, as its origin, %2, is not set.</source>
        <translation>小队 %1 的起点 %2 未设置，因此会从随机位置进入。</translation>
    </message>
    <message>
        <source>Team %1 has no steps, so it may never come into view.</source>
        <translation>小队 %1 没有步骤，可能永远不会进入视野。</translation>
    </message>
    <message>
        <source>Move it to its origin</source>
        <translation>让它移动到起点</translation>
    </message>
    <message>
        <source>Team %1 puts %2 passengers into one %3, which holds %4.</source>
        <translation>小队 %1 把 %2 名乘客装进一个%3，而它只能容纳 %4 名。</translation>
    </message>
    <message>
        <source>Team %1 can recruit %2, which then loses its trigger %3.</source>
        <translation>小队 %1 可能招募 %2，使其失去触发器 %3。</translation>
    </message>
    <message>
        <source>Team %1 never starts: it needs %2 × %3, but %4 has %5 to recruit and builds none.</source>
        <translation>小队 %1 永远不会行动：它需要 %2 × %3，但 %4 只有 %5 个可招募，且不会生产。</translation>
    </message>
    <message>
        <source>Team %1 belongs to no house, which crashes the game.</source>
        <translation>小队 %1 不属于任何作战方，会导致游戏崩溃。</translation>
    </message>
    <message>
        <source>Object event that is always true</source>
        <translation>始终成立的对象事件</translation>
    </message>
    <message>
        <source>Beside an event about a house, Spied, Discovered, Attacked and Destroyed count as true on every frame. Use two triggers and a global.</source>
        <translation>与作战方事件搭配时，“被渗透”“被发现”“被攻击”和“被摧毁”每一帧都算成立。请使用两个触发器和一个全局变量。</translation>
    </message>
    <message>
        <source>Events that exclude each other</source>
        <translation>互相排斥的事件</translation>
    </message>
    <message>
        <source>“And” needs both events on the same check. An empty event is never true, and an object reports one thing at a time.</source>
        <translation>“且”要求两个事件在同一次检查中成立。空事件永不成立，而对象一次只报告一件事。</translation>
    </message>
    <message>
        <source>Not attached to anything that fits</source>
        <translation>没有附着到合适的目标</translation>
    </message>
    <message>
        <source>Object events need an object or a team. Lines and zones need a cell. Entered takes either.</source>
        <translation>对象事件需要对象或小队，越线和区域事件需要格子，“进入”两者皆可。</translation>
    </message>
    <message>
        <source>Time that a global does not restart</source>
        <translation>不会被全局变量重置的时间</translation>
    </message>
    <message>
        <source>A global restarts the time only when the time is the first event and the global the second.</source>
        <translation>只有时间是第一个事件、全局变量是第二个事件时，全局变量才会使时间重新计起。</translation>
    </message>
    <message>
        <source>Time counted from the start</source>
        <translation>从任务开始计起的时间</translation>
    </message>
    <message>
        <source>The time runs from the start of the mission, whenever the other event comes. For a delay, let one trigger set a global and a second wait for a time and that global.</source>
        <translation>无论另一事件何时发生，时间都从任务开始计起。要延迟，请让一个触发器设置全局变量，另一个等待时间和该全局变量。</translation>
    </message>
    <message>
        <source>Fires on every frame</source>
        <translation>每一帧都触发</translation>
    </message>
    <message>
        <source>A repeating trigger fires for as long as its events hold. Reinforcements then fill the map in seconds.</source>
        <translation>只要事件成立，重复的触发器就会一直触发。增援几秒内就会塞满地图。</translation>
    </message>
    <message>
        <source>Counting that may never end</source>
        <translation>可能永不结束的计数</translation>
    </message>
    <message>
        <source>A trigger that waits for all its attachments counts one for each check that succeeds. That suits placed objects, with one event.</source>
        <translation>等待所有附着目标的触发器，每次检查成功就计一次。这适用于预先放置的对象和单个事件。</translation>
    </message>
    <message>
        <source>Fires on the first death</source>
        <translation>第一个被摧毁时就触发</translation>
    </message>
    <message>
        <source>A trigger that fires once does so when any of its objects is destroyed.</source>
        <translation>只触发一次的触发器，在它的任一对象被摧毁时就会触发。</translation>
    </message>
    <message>
        <source>Only one half can run</source>
        <translation>只有一半能运行</translation>
    </message>
    <message>
        <source>A linked trigger that fires once is spent by whichever event comes first.</source>
        <translation>只触发一次的“分别对应”触发器，会被先发生的事件用掉。</translation>
    </message>
    <message>
        <source>Second event or action switched off</source>
        <translation>第二个事件或动作未启用</translation>
    </message>
    <message>
        <source>The slot is filled in, but the trigger&apos;s mode leaves it out.</source>
        <translation>该位置已填写，但触发器的模式没有用到它。</translation>
    </message>
    <message>
        <source>Trigger %1 never fires, as its two events are never true together.</source>
        <translation>触发器 %1 永不触发，因为它的两个事件不可能同时成立。</translation>
    </message>
    <message>
        <source>Trigger %1 takes “%2” as always true, because its other event is about a house.</source>
        <translation>触发器 %1 认为“%2”始终成立，因为它的另一个事件与作战方有关。</translation>
    </message>
    <message>
        <source>Trigger %1 is on no object or team, so “%2” never comes.</source>
        <translation>触发器 %1 没有附着到任何对象或小队，因此“%2”永不发生。</translation>
    </message>
    <message>
        <source>Trigger %1 is on no cell, so “%2” never comes.</source>
        <translation>触发器 %1 没有附着到任何格子，因此“%2”永不发生。</translation>
    </message>
    <message>
        <source>Trigger %1 counts its time from the start, not from when %2.</source>
        <translation>触发器 %1 的时间从任务开始计起，而不是从“%2”时计起。</translation>
    </message>
    <message>
        <source>Swap the two events</source>
        <translation>交换两个事件</translation>
    </message>
    <message>
        <source>Trigger %1 counts its time from the start, and forgets “%2” until then.</source>
        <translation>触发器 %1 的时间从任务开始计起，在此之前的“%2”不会被记住。</translation>
    </message>
    <message>
        <source>Trigger %1 repeats, and nothing ends what it waits for, so it fires on every frame.</source>
        <translation>触发器 %1 会重复，且它等待的情况不会结束，因此每一帧都会触发。</translation>
    </message>
    <message>
        <source>Trigger %1 is spent by its first half to fire, so the other half never runs.</source>
        <translation>触发器 %1 会被先触发的一半用掉，另一半永远不会运行。</translation>
    </message>
    <message>
        <source>Trigger %1 fires when the first of its objects is destroyed, not the last.</source>
        <translation>触发器 %1 在第一个对象被摧毁时就触发，而不是最后一个。</translation>
    </message>
    <message>
        <source>Wait for all of them</source>
        <translation>等待全部对象</translation>
    </message>
    <message>
        <source>Trigger %1 counts its cells one by one, and a unit that steps on one loses its own trigger.</source>
        <translation>触发器 %1 会逐个统计它的格子，踏上格子的单位还会失去自己的触发器。</translation>
    </message>
    <message>
        <source>Trigger %1 counts an object only while both events hold, and never fires once it has missed one.</source>
        <translation>触发器 %1 只在两个事件都成立时才统计对象，漏掉一个就永不触发。</translation>
    </message>
    <message>
        <source>Trigger %1 never fires for a team whose last member leaves it alive.</source>
        <translation>如果小队的最后一名成员活着离队，触发器 %1 就永不触发。</translation>
    </message>
    <message>
        <source>Trigger %1 does not wait for its second event, “%2”.</source>
        <translation>触发器 %1 不会等待它的第二个事件“%2”。</translation>
    </message>
    <message>
        <source>Clear the second event</source>
        <translation>清除第二个事件</translation>
    </message>
    <message>
        <source>Trigger %1 does not run its second action, “%2”.</source>
        <translation>触发器 %1 不会执行它的第二个动作“%2”。</translation>
    </message>
    <message>
        <source>Run both actions</source>
        <translation>执行两个动作</translation>
    </message>
    <message>
        <source>Trigger without an event</source>
        <translation>没有事件的触发器</translation>
    </message>
    <message>
        <source>It fires only when another trigger forces it, and none does.</source>
        <translation>它只有被其他触发器强制时才会触发，而没有触发器这样做。</translation>
    </message>
    <message>
        <source>Unused team</source>
        <translation>未使用的小队</translation>
    </message>
    <message>
        <source>No trigger names it, and with a maximum of 0 its house never creates it.</source>
        <translation>没有触发器引用它，而且数量上限为 0，其作战方也不会创建它。</translation>
    </message>
    <message>
        <source>Unused waypoint</source>
        <translation>未使用的路径点</translation>
    </message>
    <message>
        <source>No trigger or team names it.</source>
        <translation>没有触发器或小队引用它。</translation>
    </message>
    <message>
        <source>Unused global</source>
        <translation>未使用的全局变量</translation>
    </message>
    <message>
        <source>No event tests it, and globals do not carry over.</source>
        <translation>没有事件检测它，而且全局变量不会带入下一个任务。</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>删除它</translation>
    </message>
    <message>
        <source>Nothing waits for %1.</source>
        <translation>没有任何触发器等待 %1。</translation>
    </message>
    <message>
        <source>Trigger %1 has no event and is never forced, so it never fires.</source>
        <translation>触发器 %1 没有事件，也从不被强制，因此永不触发。</translation>
    </message>
    <message>
        <source>Nothing creates team %1.</source>
        <translation>没有任何地方创建小队 %1。</translation>
    </message>
    <message>
        <source>Nothing uses %1.</source>
        <translation>没有任何内容使用 %1。</translation>
    </message>
    <message>
        <source>Switch that is never set</source>
        <translation>从未设置的开关</translation>
    </message>
    <message>
        <source>Missing location</source>
        <translation>缺少位置</translation>
    </message>
    <message>
        <source>An action without a location does nothing, and a condition finds no unit there. A location that the map does not have is a point in its top-left corner.</source>
        <translation>没有位置的动作不起作用，条件也找不到单位。地图中不存在的位置是左上角的一个点。</translation>
    </message>
    <message>
        <source>Unit that cannot be created</source>
        <translation>无法创建的单位</translation>
    </message>
    <message>
        <source>The game refuses to create a class of units, and types such as turrets.</source>
        <translation>游戏不能创建单位类别，也不能创建炮塔等类型。</translation>
    </message>
    <message>
        <source>Text in another encoding</source>
        <translation>其他编码的文本</translation>
    </message>
    <message>
        <source>A map names no encoding. Korean maps mostly use windows-949, Chinese ones GBK and Western ones windows-1252. Choosing one changes no byte.</source>
        <translation>地图不注明编码。韩文地图多用 windows-949，中文地图多用 GBK，西文地图多用 windows-1252。选择编码不会改动任何字节。</translation>
    </message>
    <message>
        <source>Player without a start location</source>
        <translation>没有起始位置的玩家</translation>
    </message>
    <message>
        <source>A human player’s view begins at their Start Location. Place one, or make the slot inactive.</source>
        <translation>人类玩家的视野从其起始位置开始。请放置一个，或将该玩家位设为未启用。</translation>
    </message>
    <message>
        <source>Some of the map’s texts are not %1. Choose its encoding before you edit them.</source>
        <translation>地图中有些文本不是 %1 编码。请先选择编码再编辑。</translation>
    </message>
    <message>
        <source>These human players have no Start Location: %1.</source>
        <translation>这些人类玩家没有起始位置：%1。</translation>
    </message>
    <message>
        <source>%1 lacks a location: %2.</source>
        <translation>%1 缺少位置：%2。</translation>
    </message>
    <message>
        <source>%1 asks for a unit that the game cannot create: %2.</source>
        <translation>%1 要创建游戏无法创建的单位：%2。</translation>
    </message>
    <message>
        <source>No owner</source>
        <translation>没有所有者</translation>
    </message>
    <message>
        <source>Only Players 1 to 8 run triggers, in their own name, through a force or through All players. An inactive slot runs none.</source>
        <translation>只有玩家 1 至 8 会运行触发器，可以直接指定，也可以通过势力或“所有玩家”指定。未启用的玩家位不运行触发器。</translation>
    </message>
    <message>
        <source>Owner marked twice</source>
        <translation>所有者被重复勾选</translation>
    </message>
    <message>
        <source>A player gets one copy for each mark that includes it, and runs them all. Merge the owners to leave one each.</source>
        <translation>每个包含该玩家的勾选项都会给他一份副本，并且全部运行。合并所有者后每人只留一份。</translation>
    </message>
    <message>
        <source>Exact time between sweeps</source>
        <translation>落在两次扫描之间的精确时间</translation>
    </message>
    <message>
        <source>Without hyper triggers, sweeps are almost two game seconds apart, so about every other second is never seen. Compare with at least or at most.</source>
        <translation>没有加速触发器时，两次扫描相隔近两个游戏秒，因此约有一半的秒数不会被看到。请改用“至少”或“至多”。</translation>
    </message>
    <message>
        <source>Wait below hyper triggers</source>
        <translation>位于加速触发器之后的等待</translation>
    </message>
    <message>
        <source>A player has one wait slot, and hyper triggers take it at almost every sweep. Move them to the end of the list, or give them to a player without other waits.</source>
        <translation>每个玩家只有一个等待槽，加速触发器几乎每次扫描都会占用它。请把它们移到列表末尾，或交给没有其他等待的玩家。</translation>
    </message>
    <message>
        <source>%1 never runs, because no player in the game owns it.</source>
        <translation>%1 永远不会运行，因为游戏中没有玩家拥有它。</translation>
    </message>
    <message>
        <source>%1 runs more than once for %2.</source>
        <translation>%1 会为 %2 运行多次。</translation>
    </message>
    <message>
        <source>Merge owners</source>
        <translation>合并所有者</translation>
    </message>
    <message>
        <source>%1 never runs, because no sweep falls on the second when %2.</source>
        <translation>%1 永远不会运行，因为没有扫描落在“%2”的那一秒。</translation>
    </message>
    <message>
        <source>%1 may never run, because sweeps can pass over the second when %2.</source>
        <translation>%1 可能永远不会运行，因为扫描可能跳过“%2”的那一秒。</translation>
    </message>
    <message>
        <source>Compare with at least</source>
        <translation>改用“至少”</translation>
    </message>
    <message>
        <source>Compare with at most</source>
        <translation>改用“至多”</translation>
    </message>
    <message>
        <source>%1 waits far too long for %2, because the hyper trigger %3 above it keeps the wait slot.</source>
        <translation>%1 为 %2 等待的时间会过长，因为它前面的加速触发器 %3 一直占用等待槽。</translation>
    </message>
    <message>
        <source>Move the hyper triggers to the end</source>
        <translation>把加速触发器移到末尾</translation>
    </message>
    <message>
        <source>Scan triggers: owners and timing</source>
        <translation>扫描触发器：所有者与时序</translation>
    </message>
    <message>
        <source>StarCraft: the file</source>
        <translation>星际争霸：文件</translation>
    </message>
    <message>
        <source>More than the game can hold</source>
        <translation>超出游戏的容量</translation>
    </message>
    <message>
        <source>The map cannot be saved for StarCraft until this is mended. Sortie’s own format keeps it.</source>
        <translation>修正之前，地图无法保存为星际争霸格式。Sortie 自己的格式可以保留它。</translation>
    </message>
    <message>
        <source>Missing section</source>
        <translation>缺少数据段</translation>
    </message>
    <message>
        <source>The game needs this section for a Use Map Settings game.</source>
        <translation>“使用地图设置”游戏需要这个数据段。</translation>
    </message>
    <message>
        <source>Section of the wrong size</source>
        <translation>数据段大小有误</translation>
    </message>
    <message>
        <source>The game refuses the map. Sortie reads as much of the section as it can.</source>
        <translation>游戏会拒绝该地图。Sortie 会尽量读取这个数据段。</translation>
    </message>
    <message>
        <source>Section past the end of the file</source>
        <translation>数据段超出文件末尾</translation>
    </message>
    <message>
        <source>The game ignores it and all that follows. Saving keeps those bytes.</source>
        <translation>游戏会忽略它及其后的全部内容。保存时会保留这些字节。</translation>
    </message>
    <message>
        <source>Overlapping sections</source>
        <translation>数据段重叠</translation>
    </message>
    <message>
        <source>Map protectors do this. Sortie reads them as the game does.</source>
        <translation>地图加密工具会这样做。Sortie 按游戏的方式读取。</translation>
    </message>
    <message>
        <source>Saved flattened</source>
        <translation>已展平保存</translation>
    </message>
    <message>
        <source>Overlapping sections cannot be changed in place, so each was written out by itself.</source>
        <translation>重叠的数据段无法就地修改，因此各自单独写出。</translation>
    </message>
    <message>
        <source>Resized map</source>
        <translation>地图大小已改变</translation>
    </message>
    <message>
        <source>Sounds left out</source>
        <translation>未包含声音</translation>
    </message>
    <message>
        <source>Only .scx and .scm files hold sounds.</source>
        <translation>只有 .scx 和 .scm 文件能保存声音。</translation>
    </message>
    <message>
        <source>Force known only by its name</source>
        <translation>只知名称的势力</translation>
    </message>
    <message>
        <source>Trigger text does not say which force has that name. Import the text into its map.</source>
        <translation>触发器文本没有说明哪个势力叫这个名字。请把文本导入它的地图。</translation>
    </message>
    <message>
        <source>Triggers only</source>
        <translation>仅含触发器</translation>
    </message>
    <message>
        <source>Save as .scx or in Sortie’s own format to keep the rest of the map.</source>
        <translation>保存为 .scx 或 Sortie 自己的格式才能保留地图的其余部分。</translation>
    </message>
    <message>
        <source>added</source>
        <translation>已添加</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>已移除</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>cells added: %1</source>
        <translation>新增格子：%1</translation>
    </message>
    <message>
        <source>cells removed: %1</source>
        <translation>移除格子：%1</translation>
    </message>
    <message>
        <source>layer %1, cells changed: %2, from %3 on</source>
        <translation>图层 %1，改动的格子：%2，自%3 起</translation>
    </message>
    <message>
        <source>name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>position %1 → %2</source>
        <translation>顺序 %1 → %2</translation>
    </message>
    <message>
        <source>%1 (disabled)</source>
        <translation>%1（已禁用）</translation>
    </message>
    <message>
        <source>%1 removed: %2</source>
        <translation>移除了%1：%2</translation>
    </message>
    <message>
        <source>%1 added: %2</source>
        <translation>添加了%1：%2</translation>
    </message>
    <message>
        <source>default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>property %1</source>
        <translation>属性 %1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>（无）</translation>
    </message>
    <message>
        <source>%1 bytes (%2)</source>
        <translation>%1 字节（%2）</translation>
    </message>
    <message>
        <source>scenario</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>message %1</source>
        <translation>消息 %1</translation>
    </message>
    <message>
        <source>base plan</source>
        <translation>基地规划</translation>
    </message>
    <message>
        <source>building %1</source>
        <translation>建筑 %1</translation>
    </message>
    <message>
        <source>%1 at %2,%3</source>
        <translation>%2,%3 处的 %1</translation>
    </message>
    <message>
        <source>Inactive</source>
        <translation>未启用</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>电脑</translation>
    </message>
    <message>
        <source>Human</source>
        <translation>人类</translation>
    </message>
    <message>
        <source>Rescuable</source>
        <translation>可营救</translation>
    </message>
    <message>
        <source>Unused</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>中立</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Zerg</source>
        <translation>虫族</translation>
    </message>
    <message>
        <source>Terran</source>
        <translation>人族</translation>
    </message>
    <message>
        <source>Protoss</source>
        <translation>神族</translation>
    </message>
    <message>
        <source>Independent</source>
        <translation>独立</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>玩家 %1</translation>
    </message>
    <message>
        <source>Force %1</source>
        <translation>势力 %1</translation>
    </message>
    <message>
        <source>briefing %1</source>
        <translation>简报 %1</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between items</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>action %1</source>
        <translation>动作 %1</translation>
    </message>
    <message>
        <source>game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>tile sheet %1</source>
        <translation>图集 %1</translation>
    </message>
    <message>
        <source>North</source>
        <translation>北</translation>
    </message>
    <message>
        <source>East</source>
        <translation>东</translation>
    </message>
    <message>
        <source>South</source>
        <translation>南</translation>
    </message>
    <message>
        <source>West</source>
        <translation>西</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>空中</translation>
    </message>
    <message>
        <source>house %1</source>
        <translation>作战方 %1</translation>
    </message>
    <message>
        <source>rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>other data</source>
        <translation>其他数据</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>一次</translation>
    </message>
    <message>
        <source>Once, after all</source>
        <translation>全部发生后一次</translation>
    </message>
    <message>
        <source>Every time</source>
        <translation>每次</translation>
    </message>
    <message>
        <source>No second event</source>
        <translation>无第二事件</translation>
    </message>
    <message>
        <source>And</source>
        <translation>且</translation>
    </message>
    <message>
        <source>Or</source>
        <translation>或</translation>
    </message>
    <message>
        <source>Linked</source>
        <translation>分别对应</translation>
    </message>
    <message>
        <source>zone</source>
        <translation>连通区</translation>
    </message>
    <message>
        <source>event %1</source>
        <translation>事件 %1</translation>
    </message>
    <message>
        <source>condition %1</source>
        <translation>条件 %1</translation>
    </message>
    <message>
        <source>action %1 when added</source>
        <translation>加入时的动作 %1</translation>
    </message>
    <message>
        <source>action %1 on leaving</source>
        <translation>离开时的动作 %1</translation>
    </message>
    <message>
        <source>action %1 afterwards</source>
        <translation>收尾动作 %1</translation>
    </message>
    <message>
        <source>trigger %1</source>
        <translation>触发器 %1</translation>
    </message>
    <message>
        <source>team %1</source>
        <translation>小队 %1</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>步骤 %1</translation>
    </message>
    <message>
        <source>dialogue %1</source>
        <translation>对话 %1</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>variable %1</source>
        <translation>变量 %1</translation>
    </message>
    <message>
        <source>global %1</source>
        <translation>全局变量 %1</translation>
    </message>
    <message>
        <source>switch %1</source>
        <translation>开关 %1</translation>
    </message>
    <message>
        <source>object %1</source>
        <translation>对象 %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 的%1</translation>
    </message>
    <message>
        <source>waypoint %1</source>
        <translation>路径点 %1</translation>
    </message>
    <message>
        <source>location %1</source>
        <translation>位置 %1</translation>
    </message>
    <message>
        <source>region %1</source>
        <translation>区域 %1</translation>
    </message>
    <message>
        <source>circle from %1 to %2</source>
        <translation>从 %1 到 %2 的圆形</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>从 %1 到 %2</translation>
    </message>
    <message>
        <source>map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>floor %1</source>
        <translation>楼层 %1</translation>
    </message>
    <message>
        <source>%1×%2 at %3,%4</source>
        <translation>%1×%2，位于 %3,%4</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>计时器</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>胜利</translation>
    </message>
    <message>
        <source>Defeat</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Deaths of %1</source>
        <translation>%1 的死亡数</translation>
    </message>
    <message>
        <source>Graphviz could not lay the graph out. Its “dot” plug-in may be missing.</source>
        <translation>Graphviz 无法完成布局，可能缺少“dot”插件。</translation>
    </message>
    <message>
        <source>the mission goes on</source>
        <translation>任务继续进行</translation>
    </message>
    <message>
        <source>the mission is won</source>
        <translation>任务胜利</translation>
    </message>
    <message>
        <source>the mission is lost</source>
        <translation>任务失败</translation>
    </message>
    <message>
        <source>the mission is drawn</source>
        <translation>任务以平局结束</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>最迟在 %2，%1</translation>
    </message>
    <message>
        <source>it happened at %1</source>
        <translation>它发生在 %1</translation>
    </message>
    <message>
        <source>%1 first fires after %2</source>
        <translation>%1 在 %2 之后首次触发</translation>
    </message>
    <message>
        <source>%1 fires</source>
        <translation>%1 触发</translation>
    </message>
    <message>
        <source>it never fired</source>
        <translation>它从未触发</translation>
    </message>
    <message>
        <source>%1 does not fire</source>
        <translation>%1 不触发</translation>
    </message>
    <message>
        <source>objects</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>%1 %2 are on the map</source>
        <translation>地图上有 %1 个%2</translation>
    </message>
    <message>
        <source>%1 %2 are at %3</source>
        <translation>%3 处有 %1 个%2</translation>
    </message>
    <message>
        <source>there were %1 at most</source>
        <translation>最多只有 %1 个</translation>
    </message>
    <message>
        <source>%1 becomes %2</source>
        <translation>%1 变为 %2</translation>
    </message>
    <message>
        <source>it ended as %1</source>
        <translation>它最终为 %1</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>位于%2的%1</translation>
    </message>
    <message>
        <source>Bring %1 to %2.</source>
        <translation>把%1带到%2。</translation>
    </message>
    <message>
        <source>Capture %1.</source>
        <translation>占领%1。</translation>
    </message>
    <message>
        <source>Unload %1.</source>
        <translation>卸载%1。</translation>
    </message>
    <message>
        <source>Build %1.</source>
        <translation>建造%1。</translation>
    </message>
    <message>
        <source>Deploy %1.</source>
        <translation>展开%1。</translation>
    </message>
    <message>
        <source>Beat off the enemies nearby.</source>
        <translation>击退附近的敌人。</translation>
    </message>
    <message>
        <source>%1 (For trigger %2.)</source>
        <translation>%1（为了触发器 %2。）</translation>
    </message>
    <message>
        <source>Lead the way to %1.</source>
        <translation>带路前往%1。</translation>
    </message>
    <message>
        <source>Send a spy into %1.</source>
        <translation>派间谍潜入%1。</translation>
    </message>
    <message>
        <source>Send %1 into %2.</source>
        <translation>派%1进入%2。</translation>
    </message>
    <message>
        <source>Shoot at %1.</source>
        <translation>向%1开火。</translation>
    </message>
    <message>
        <source>Sell %1.</source>
        <translation>出售%1。</translation>
    </message>
    <message>
        <source>Destroy %1.</source>
        <translation>摧毁%1。</translation>
    </message>
    <message>
        <source>Attack %1 until: %2.</source>
        <translation>攻击%1，直到：%2。</translation>
    </message>
    <message>
        <source>Fly out %1.</source>
        <translation>空运撤离%1。</translation>
    </message>
    <message>
        <source>Earn %1 credits.</source>
        <translation>赚取 %1 资金。</translation>
    </message>
    <message>
        <source>Bring down the bridge at %1.</source>
        <translation>炸毁%1处的桥梁。</translation>
    </message>
    <message>
        <source>No action makes the player win.</source>
        <translation>没有任何动作能让玩家获胜。</translation>
    </message>
    <message>
        <source>Go on.</source>
        <translation>继续。</translation>
    </message>
    <message>
        <source>Walk to %1 at %2.</source>
        <translation>走向位于%2的%1。</translation>
    </message>
    <message>
        <source>Destroy the enemies within reach.</source>
        <translation>消灭能够攻击到的敌人。</translation>
    </message>
    <message>
        <source>A multiplayer map is won by beating the other players, not through its triggers.</source>
        <translation>多人地图靠击败其他玩家获胜，而不是靠触发器。</translation>
    </message>
    <message>
        <source>No win was found in the time allowed, and nothing rules one out.</source>
        <translation>在限定时间内没有找到获胜的方法，也无法排除获胜的可能。</translation>
    </message>
    <message>
        <source>Nothing that the player&apos;s forces could reach led to a win, but the solver does not try everything that a player could.</source>
        <translation>玩家部队能够做到的事都没有带来胜利，但求解器不会尝试玩家的所有做法。</translation>
    </message>
    <message>
        <source>%1: true since %2 (latched, %3 at %4).</source>
        <translation>%1：自 %2 起成立（已锁定，%3 位于%4）。</translation>
    </message>
    <message>
        <source>%1: true since %2 (latched).</source>
        <translation>%1：自 %2 起成立（已锁定）。</translation>
    </message>
    <message>
        <source>%1: %2 to go, counted from its reset.</source>
        <translation>%1：还剩 %2，从上次重置时算起。</translation>
    </message>
    <message>
        <source>%1: %2 to go, counted from the creation of its team.</source>
        <translation>%1：还剩 %2，从所属小队创建时算起。</translation>
    </message>
    <message>
        <source>%1: %2 to go, counted from the start of the mission, not from the entry.</source>
        <translation>%1：还剩 %2，从任务开始时算起，而不是从进入时算起。</translation>
    </message>
    <message>
        <source>%1: %2 to go, counted from the start of the mission. A global restarts only a time that is the first event.</source>
        <translation>%1：还剩 %2，从任务开始时算起。只有作为第一个事件的时间才会被全局变量重置。</translation>
    </message>
    <message>
        <source>%1: %2 to go, counted from the start of the mission.</source>
        <translation>%1：还剩 %2，从任务开始时算起。</translation>
    </message>
    <message>
        <source>%1: a negative time never passes.</source>
        <translation>%1：负的时间永远不会到。</translation>
    </message>
    <message>
        <source>%1: true.</source>
        <translation>%1：成立。</translation>
    </message>
    <message>
        <source>Reset at %1 by %2.</source>
        <translation>在 %1 被 %2 重置。</translation>
    </message>
    <message>
        <source>At %1, %2 of %3 was at %4, but only the named house counts.</source>
        <translation>在 %1，%3 的 %2 到过%4，但只有指定的作战方才算数。</translation>
    </message>
    <message>
        <source>At %1 it happened to %2 of %3 at %4, but the other event was not true then, and the game forgets this one.</source>
        <translation>在 %1，%3 的 %2 在%4发生过此事，但当时另一个事件不成立，而游戏不会记住这个事件。</translation>
    </message>
    <message>
        <source>%1: the game takes this as true whenever it checks the other event.</source>
        <translation>%1：游戏每次检查另一个事件时，都把它当作成立。</translation>
    </message>
    <message>
        <source>%1: not yet.</source>
        <translation>%1：尚未发生。</translation>
    </message>
    <message>
        <source>Tagged cells: %1, such as %2.</source>
        <translation>已标记的格子：%1 个，例如%2。</translation>
    </message>
    <message>
        <source>Objects that carry it: %1.</source>
        <translation>带有它的对象：%1 个。</translation>
    </message>
    <message>
        <source>%1: no cell or object that could cause this carries the trigger any more.</source>
        <translation>%1：能引起此事的格子或对象都已不再带有该触发器。</translation>
    </message>
    <message>
        <source>%1: no cell or object carries the trigger.</source>
        <translation>%1：没有格子或对象带有该触发器。</translation>
    </message>
    <message>
        <source>What happened before %1 is forgotten: %2 reset it then.</source>
        <translation>%1 之前发生的事已被遗忘：当时 %2 重置了它。</translation>
    </message>
    <message>
        <source>%1: never true.</source>
        <translation>%1：永不成立。</translation>
    </message>
    <message>
        <source>Play mode no longer checks it: it would stall the game.</source>
        <translation>试玩不再检查它：它会让游戏卡住。</translation>
    </message>
    <message>
        <source>The game does not know its way of joining events.</source>
        <translation>游戏不认识它的事件组合方式。</translation>
    </message>
    <message>
        <source>Both must be true at the same check.</source>
        <translation>两者必须在同一次检查中成立。</translation>
    </message>
    <message>
        <source>Either is enough.</source>
        <translation>任一成立即可。</translation>
    </message>
    <message>
        <source>It counts its attachments, and fires only when this has happened %1 more times.</source>
        <translation>它会对附着数计数，此事再发生 %1 次才会触发。</translation>
    </message>
    <message>
        <source>Attachments that went without being counted: %1.</source>
        <translation>未被计数就消失的附着：%1 个。</translation>
    </message>
    <message>
        <source>Its actions failed at %1, so it stays and tries again.</source>
        <translation>它的动作在 %1 失败，因此它会保留并重试。</translation>
    </message>
    <message>
        <source>Nothing carries it now, and none of its events is checked by itself.</source>
        <translation>目前没有东西带有它，它的事件也都不会被自动检查。</translation>
    </message>
    <message>
        <source>It was destroyed at %1 by %2.</source>
        <translation>它在 %1 被 %2 销毁。</translation>
    </message>
    <message>
        <source>Its copy went with its team at %1.</source>
        <translation>它的副本在 %1 随小队一起消失。</translation>
    </message>
    <message>
        <source>It is spent, and is not checked any more.</source>
        <translation>它已用完，不再被检查。</translation>
    </message>
    <message>
        <source>The copy that team %1 got at %2:</source>
        <translation>小队 %1 在 %2 得到的副本：</translation>
    </message>
    <message>
        <source>Each team %1 gets a copy of its own.</source>
        <translation>每支小队 %1 都有自己的副本。</translation>
    </message>
    <message>
        <source>It can be forced by:</source>
        <translation>可以强制触发它的有：</translation>
    </message>
    <message>
        <source>That trigger was not part of this run.</source>
        <translation>该触发器不属于这次运行。</translation>
    </message>
    <message>
        <source>%1 has not fired.</source>
        <translation>%1 尚未触发。</translation>
    </message>
    <message>
        <source>%1 fired at %2.</source>
        <translation>%1 在 %2 触发。</translation>
    </message>
    <message>
        <source>%1 has fired %2 times, first at %3 and last at %4.</source>
        <translation>%1 已触发 %2 次，第一次在 %3，最近一次在 %4。</translation>
    </message>
    <message>
        <source>It is switched off in the editor.</source>
        <translation>它在编辑器中已被停用。</translation>
    </message>
    <message>
        <source>%1 has not fired, and cannot.</source>
        <translation>%1 没有触发，也不可能触发。</translation>
    </message>
    <message>
        <source>What led to it, latest first:</source>
        <translation>起因（从近到远）：</translation>
    </message>
    <message>
        <source>%1  %2</source>
        <translation>%1  %2</translation>
    </message>
    <message>
        <source>That event is not in the trace.</source>
        <translation>记录中没有该事件。</translation>
    </message>
    <message>
        <source>The chain goes further back.</source>
        <translation>更早的起因已省略。</translation>
    </message>
    <message>
        <source>a command</source>
        <translation>一条命令</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>还有 %1 个。</translation>
    </message>
    <message>
        <source>The dialogue %1.</source>
        <translation>对话 %1。</translation>
    </message>
    <message>
        <source>Only this changes %1:</source>
        <translation>只有它会改变%1：</translation>
    </message>
    <message>
        <source>These change %1:</source>
        <translation>这些会改变%1：</translation>
    </message>
    <message>
        <source>Nothing sets %1.</source>
        <translation>没有任何东西会设置%1。</translation>
    </message>
    <message>
        <source>Nothing changes %1.</source>
        <translation>没有任何东西会改变%1。</translation>
    </message>
    <message>
        <source>Only this sets %1:</source>
        <translation>只有它会设置%1：</translation>
    </message>
    <message>
        <source>These set %1:</source>
        <translation>这些会设置%1：</translation>
    </message>
    <message>
        <source>%1 is set.</source>
        <translation>%1 已设置。</translation>
    </message>
    <message>
        <source>%1 is clear.</source>
        <translation>%1 已清除。</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1 为 %2。</translation>
    </message>
    <message>
        <source>Last changed at %1 by %2.</source>
        <translation>最近一次在 %1 被 %2 改变。</translation>
    </message>
    <message>
        <source>%1: not true.</source>
        <translation>%1：不成立。</translation>
    </message>
    <message>
        <source>No action wins this mission.</source>
        <translation>没有任何动作能让此任务获胜。</translation>
    </message>
    <message>
        <source>The mission is won by:</source>
        <translation>能让任务获胜的有：</translation>
    </message>
    <message>
        <source>%1 takes the hero there.</source>
        <translation>%1 会把主角带到那里。</translation>
    </message>
    <message>
        <source>It lies on %1, where time stands still while the hero is elsewhere.</source>
        <translation>它位于 %1；主角不在时，那里的时间静止。</translation>
    </message>
    <message>
        <source>No such subject is on the map, so nothing is tested.</source>
        <translation>地图上没有这样的主体，因此不做检测。</translation>
    </message>
    <message>
        <source>No such listener is on the map.</source>
        <translation>地图上没有这样的听者。</translation>
    </message>
    <message>
        <source>Movement carries %1 cells, a shot %2 and an explosion %3.</source>
        <translation>移动声传 %1 格，射击声传 %2 格，爆炸声传 %3 格。</translation>
    </message>
    <message>
        <source>What it is measured from is not on this floor.</source>
        <translation>作为测量起点的对象不在本楼层。</translation>
    </message>
    <message>
        <source>The nearest subject is %1 at %2.</source>
        <translation>最近的主体是位于%2 的 %1。</translation>
    </message>
    <message>
        <source>That is %1 cells from the middle of the area.</source>
        <translation>距范围中心 %1 格。</translation>
    </message>
    <message>
        <source>Still there: %1.</source>
        <translation>仍然存在：%1 个。</translation>
    </message>
    <message>
        <source>One is %1 at %2.</source>
        <translation>其中之一是位于%2 的 %1。</translation>
    </message>
    <message>
        <source>A tile lies at %1 on %2.</source>
        <translation>%2 的%1 上有一个图块。</translation>
    </message>
    <message>
        <source>It is not on the event layer.</source>
        <translation>它不在事件图层上。</translation>
    </message>
    <message>
        <source>%1 runs first there.</source>
        <translation>那里会先运行 %1。</translation>
    </message>
    <message>
        <source>Its actions have got as far as “%1”, and wait.</source>
        <translation>它的动作已执行到“%1”，正在等待。</translation>
    </message>
    <message>
        <source>It fires once, so it has left the manager.</source>
        <translation>它只触发一次，已离开管理器。</translation>
    </message>
    <message>
        <source>It is dormant until an action adds it.</source>
        <translation>它处于休眠，直到有动作加入它。</translation>
    </message>
    <message>
        <source>An action has removed it from the manager.</source>
        <translation>有动作已把它移出管理器。</translation>
    </message>
    <message>
        <source>Its countdown has %1 to go.</source>
        <translation>它的倒计时还剩 %1。</translation>
    </message>
    <message>
        <source>It fires again only on a new entry.</source>
        <translation>只有再次进入时才会再触发。</translation>
    </message>
    <message>
        <source>They have not been within range yet, so they cannot part.</source>
        <translation>两者还没有靠近过，因此谈不上分开。</translation>
    </message>
    <message>
        <source>There is no hero to set it off.</source>
        <translation>没有主角来触发它。</translation>
    </message>
    <message>
        <source>Tile trigger type %1 is not registered, so its tiles do nothing.</source>
        <translation>图块触发器类型 %1 未注册，它的图块不起作用。</translation>
    </message>
    <message>
        <source>None of its tiles is left.</source>
        <translation>它的图块已全部消失。</translation>
    </message>
    <message>
        <source>It has no tile until an action places one.</source>
        <translation>在有动作放置之前，它没有图块。</translation>
    </message>
    <message>
        <source>It runs when the hero moves toward one of its tiles. The hero is at %1 on %2.</source>
        <translation>主角走向它的图块时它才运行。主角在 %2 的%1。</translation>
    </message>
    <message>
        <source>The hero would be told: %1</source>
        <translation>主角会被告知：%1</translation>
    </message>
    <message>
        <source>Dormant</source>
        <translation>休眠</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>已移除</translation>
    </message>
    <message>
        <source>%1 to go</source>
        <translation>还剩 %1</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>The owner, %1, has %2 credits.</source>
        <translation>所有者 %1 有 %2 资金。</translation>
    </message>
    <message>
        <source>Buildings that the owner, %1, has lost: %2.</source>
        <translation>所有者 %1 已损失的建筑：%2。</translation>
    </message>
    <message>
        <source>Units that the owner, %1, has lost: %2.</source>
        <translation>所有者 %1 已损失的单位：%2。</translation>
    </message>
    <message>
        <source>%1 makes %2 power and uses %3.</source>
        <translation>%1 发电 %2，耗电 %3。</translation>
    </message>
    <message>
        <source>This looks at the trigger&apos;s owner, %1.</source>
        <translation>它检查的是触发器的所有者 %1。</translation>
    </message>
    <message>
        <source>The mission timer is running, with %1 to go.</source>
        <translation>任务计时器正在运行，还剩 %1。</translation>
    </message>
    <message>
        <source>The mission timer is stopped, and nothing starts it.</source>
        <translation>任务计时器已停止，且没有任何东西会启动它。</translation>
    </message>
    <message>
        <source>The mission timer is stopped. It is started by:</source>
        <translation>任务计时器已停止。能启动它的有：</translation>
    </message>
    <message>
        <source>The game has no such global, and reads other memory in its place.</source>
        <translation>游戏没有这个全局变量，会改为读取其他内存。</translation>
    </message>
    <message>
        <source>Bridges that count and still stand: %1.</source>
        <translation>计入且仍未倒塌的桥梁：%1 座。</translation>
    </message>
    <message>
        <source>The game does not test this, so it is always true.</source>
        <translation>游戏不检查此项，因此它总是成立。</translation>
    </message>
    <message>
        <source>The house to look at does not exist, which the game takes as true.</source>
        <translation>要检查的作战方不存在，游戏将其当作成立。</translation>
    </message>
    <message>
        <source>%1 of %2 at %3</source>
        <translation>%2 的 %1，位于%3</translation>
    </message>
    <message>
        <source>A win is pending since %1, asked for by %2.</source>
        <translation>胜利自 %1 起待定，由 %2 发起。</translation>
    </message>
    <message>
        <source>A loss is pending since %1, asked for by %2.</source>
        <translation>失败自 %1 起待定，由 %2 发起。</translation>
    </message>
    <message>
        <source>The mission ends in %1.</source>
        <translation>任务将在 %1 后结束。</translation>
    </message>
    <message>
        <source>%1 blocks it for good: Allow Win is its second action, and the game releases only a first one.</source>
        <translation>%1 会永久阻止胜利：“允许胜利”是它的第二个动作，而游戏只解除第一个动作的阻止。</translation>
    </message>
    <message>
        <source>%1 blocks it until it is destroyed: a repeating trigger does not release Allow Win by firing.</source>
        <translation>%1 在被销毁前会阻止胜利：重复的触发器不会因触发而解除“允许胜利”。</translation>
    </message>
    <message>
        <source>%1 blocks it with Allow Win, until it fires or is destroyed.</source>
        <translation>%1 用“允许胜利”阻止胜利，直到它触发或被销毁。</translation>
    </message>
    <message>
        <source>The owner is not in the game, so this copy does not run.</source>
        <translation>所有者不在游戏中，因此这份副本不会运行。</translation>
    </message>
    <message>
        <source>It runs at the next sweep, if its conditions still hold at its turn.</source>
        <translation>若轮到它时条件仍然成立，它将在下次扫描时运行。</translation>
    </message>
    <message>
        <source>others</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>That is changed by %1.</source>
        <translation>它由 %1 改变。</translation>
    </message>
    <message>
        <source>It has stopped at action %1: %2.</source>
        <translation>它停在动作 %1：%2。</translation>
    </message>
    <message>
        <source>A victory was pending for its owner in the last sweep.</source>
        <translation>上次扫描中，其所有者已有待定的胜利。</translation>
    </message>
    <message>
        <source>Its wait has %1 ms to go.</source>
        <translation>它还要等待 %1 毫秒。</translation>
    </message>
    <message>
        <source>Its wait is over, and it goes on at the next sweep.</source>
        <translation>等待已结束，下次扫描时继续。</translation>
    </message>
    <message>
        <source>Its wait is over, but %1 has taken the owner’s one wait slot again.</source>
        <translation>等待已结束，但 %1 又占用了所有者唯一的等待槽。</translation>
    </message>
    <message>
        <source>Its wait cannot start, because %1 holds the owner’s one wait slot.</source>
        <translation>等待无法开始，因为 %1 占用着所有者唯一的等待槽。</translation>
    </message>
    <message>
        <source>That is a hyper trigger, which takes the slot again at almost every sweep. Give it to a player without other waits, or move it to the end of the list.</source>
        <translation>那是加速触发器，几乎每次扫描都会重新占用等待槽。请把它交给没有其他等待的玩家，或移到列表末尾。</translation>
    </message>
    <message>
        <source>%1: not simulated.</source>
        <translation>%1：未模拟。</translation>
    </message>
    <message>
        <source>%1: true (now %2).</source>
        <translation>%1：成立（当前为 %2）。</translation>
    </message>
    <message>
        <source>%1: not true (now %2).</source>
        <translation>%1：不成立（当前为 %2）。</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>已停用</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>Owner not in the game</source>
        <translation>所有者不在游戏中</translation>
    </message>
    <message>
        <source>Blocked at action %1</source>
        <translation>阻塞于动作 %1</translation>
    </message>
    <message>
        <source>Waits at action %1</source>
        <translation>等待于动作 %1</translation>
    </message>
    <message>
        <source>None of Players 1 to 8 owns it.</source>
        <translation>玩家 1 至 8 都不拥有它。</translation>
    </message>
    <message>
        <source>For %1:</source>
        <translation>对于 %1：</translation>
    </message>
    <message>
        <source>Ran.</source>
        <translation>已运行。</translation>
    </message>
    <message>
        <source>Stopped at action %1.</source>
        <translation>停在动作 %1。</translation>
    </message>
    <message>
        <source>The game does not know this step, and never gets past it.</source>
        <translation>游戏不认识这个步骤，永远不会越过它。</translation>
    </message>
    <message>
        <source>It goes on in %1.</source>
        <translation>它将在 %1 后继续。</translation>
    </message>
    <message>
        <source>It goes on when every member has arrived and stopped.</source>
        <translation>所有成员到达并停下后，它会继续。</translation>
    </message>
    <message>
        <source>It goes on when no target is left.</source>
        <translation>没有目标后，它会继续。</translation>
    </message>
    <message>
        <source>It goes on when its target is gone.</source>
        <translation>目标消失后，它会继续。</translation>
    </message>
    <message>
        <source>It goes on when nobody carries passengers.</source>
        <translation>所有乘客下车后，它会继续。</translation>
    </message>
    <message>
        <source>It goes on when all have boarded.</source>
        <translation>全员登乘后，它会继续。</translation>
    </message>
    <message>
        <source>This step never ends.</source>
        <translation>这个步骤永不结束。</translation>
    </message>
    <message>
        <source>Created at %1. Members: %2.</source>
        <translation>创建于 %1。成员：%2 个。</translation>
    </message>
    <message>
        <source>It is suspended for another %1, because its base was attacked.</source>
        <translation>由于基地遭到攻击，它还要暂停 %1。</translation>
    </message>
    <message>
        <source>It is full, and about to start.</source>
        <translation>它已满员，即将出发。</translation>
    </message>
    <message>
        <source>It waits until it can recruit %1 of %2.</source>
        <translation>它在等待招募 %2 的 %1。</translation>
    </message>
    <message>
        <source>It waits for its members to gather.</source>
        <translation>它在等待成员集合。</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3.</source>
        <translation>第 %1 步（共 %2 步）：%3。</translation>
    </message>
    <message>
        <source>Members still outside the map: %1.</source>
        <translation>仍在地图外的成员：%1 个。</translation>
    </message>
    <message>
        <source>That team was not part of this run.</source>
        <translation>该小队不属于这次运行。</translation>
    </message>
    <message>
        <source>Team %1 has not been created.</source>
        <translation>小队 %1 尚未创建。</translation>
    </message>
    <message>
        <source>Live teams %1: %2.</source>
        <translation>现存的小队 %1：%2 支。</translation>
    </message>
    <message>
        <source>Every team %1 has ended.</source>
        <translation>所有小队 %1 都已结束。</translation>
    </message>
    <message>
        <source>%1 creates it at random, once autocreate has begun.</source>
        <translation>自动创建开始后，%1 会随机创建它。</translation>
    </message>
    <message>
        <source>%1 creates it at random, until autocreate begins.</source>
        <translation>自动创建开始前，%1 会随机创建它。</translation>
    </message>
    <message>
        <source>It is created by:</source>
        <translation>能创建它的有：</translation>
    </message>
    <message>
        <source>Nothing creates it.</source>
        <translation>没有任何东西会创建它。</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>还差 %1 个</translation>
    </message>
    <message>
        <source>1 of 2 true</source>
        <translation>2 个中 1 个成立</translation>
    </message>
    <message>
        <source>Failing</source>
        <translation>动作失败</translation>
    </message>
    <message>
        <source>Fired %1</source>
        <translation>%1 触发</translation>
    </message>
    <message>
        <source>Fired %1 (%2×)</source>
        <translation>%1 触发（%2 次）</translation>
    </message>
    <message>
        <source>Destroyed</source>
        <translation>被摧毁</translation>
    </message>
    <message>
        <source>The file has more than %1 lines.</source>
        <translation>文件超过 %1 行。</translation>
    </message>
    <message>
        <source>The file has more than %1 sections.</source>
        <translation>文件超过 %1 个节。</translation>
    </message>
    <message>
        <source>The packed data is damaged.</source>
        <translation>压缩数据已损坏。</translation>
    </message>
    <message>
        <source>Red Alert 2</source>
        <translation>红色警戒 2</translation>
    </message>
    <message>
        <source>Tiberian Sun or Red Alert 2</source>
        <translation>泰伯利亚之日或红色警戒 2</translation>
    </message>
    <message>
        <source>Dune II</source>
        <translation>沙丘 II</translation>
    </message>
    <message>
        <source>Tiberian Dawn</source>
        <translation>泰伯利亚的黎明</translation>
    </message>
    <message>
        <source>Cell %1 is outside the map, so Sortie leaves this line as it is.</source>
        <translation>格子 %1 在地图之外，因此 Sortie 保持此行不变。</translation>
    </message>
    <message>
        <source>%1=%2 puts the playable area outside the 128 × 128 grid.</source>
        <translation>%1=%2 使可玩区域超出了 128 × 128 的网格。</translation>
    </message>
    <message>
        <source>The game skips this line, as cell %1 already has a trigger.</source>
        <translation>格子 %1 已有触发器，因此游戏会跳过此行。</translation>
    </message>
    <message>
        <source>[%1] is damaged or cut short. The cells that it lacks are blank here, and may be anything in the game.</source>
        <translation>[%1] 已损坏或不完整。缺少的格子在这里是空白，在游戏中则可能是任何内容。</translation>
    </message>
    <message>
        <source>The game skips this line, as it has no type “%1” here.</source>
        <translation>游戏在此处没有类型“%1”，因此会跳过此行。</translation>
    </message>
    <message>
        <source>The game skips this line, as it has no house “%1”.</source>
        <translation>游戏没有作战方“%1”，因此会跳过此行。</translation>
    </message>
    <message>
        <source>This line has %1 of its %2 fields, so the game crashes on loading.</source>
        <translation>此行应有 %2 个字段，却只有 %1 个，游戏会在加载时崩溃。</translation>
    </message>
    <message>
        <source>The base plan counts %1 buildings but lacks the line %2, so the game crashes on loading.</source>
        <translation>基地规划声明了 %1 座建筑，却缺少第 %2 行，游戏会在加载时崩溃。</translation>
    </message>
    <message>
        <source>The line of team %1 holds less than it declares, so the game crashes on loading.</source>
        <translation>小队 %1 所在行的内容少于它声明的数量，游戏会在加载时崩溃。</translation>
    </message>
    <message>
        <source>The line of trigger %1 has %2 of its %3 fields, so the game crashes on loading.</source>
        <translation>触发器 %1 所在行应有 %3 个字段，却只有 %2 个，游戏会在加载时崩溃。</translation>
    </message>
    <message>
        <source>[Basic] has no NewINIFormat=3, so the game misreads the file and usually crashes. Exporting adds it.</source>
        <translation>[Basic] 缺少 NewINIFormat=3，游戏会读错文件，通常还会崩溃。导出时会补上。</translation>
    </message>
    <message>
        <source>Vanilla Conquer ignores every action in a file of format %1. Exporting writes the current format.</source>
        <translation>Vanilla Conquer 会忽略格式 %1 文件中的所有动作。导出时会写成当前格式。</translation>
    </message>
    <message>
        <source>The player “%1” is not a house, so the game crashes on loading.</source>
        <translation>玩家“%1”不是作战方，游戏会在加载时崩溃。</translation>
    </message>
    <message>
        <source>A semicolon starts a comment, so the game leaves “%1” out of the briefing.</source>
        <translation>分号表示注释开始，因此游戏的简报中不会有“%1”。</translation>
    </message>
    <message>
        <source>The digest does not match the file, so the 1996 game refuses it. Saving an edit or exporting renews it.</source>
        <translation>摘要与文件不符，1996 年版游戏会拒绝该文件。保存修改或导出时会更新摘要。</translation>
    </message>
    <message>
        <source>The game skips this line, as “%1” is already on line %2.</source>
        <translation>“%1”已出现在第 %2 行，因此游戏会跳过此行。</translation>
    </message>
    <message>
        <source>The game skips this line, as it cannot tell “%1” from “%2” on line %3.</source>
        <translation>游戏无法区分“%1”和第 %3 行的“%2”，因此会跳过此行。</translation>
    </message>
    <message>
        <source>This line has %1 bytes, and the game reads only the first %2.</source>
        <translation>此行有 %1 字节，游戏只读取前 %2 字节。</translation>
    </message>
    <message>
        <source>The game skips this section, as [%1] is already on line %2.</source>
        <translation>[%1] 已出现在第 %2 行，因此游戏会跳过此节。</translation>
    </message>
    <message>
        <source>A byte-order mark hides [%1] from the game. Exporting removes it.</source>
        <translation>字节顺序标记使游戏看不到 [%1]。导出时会去掉它。</translation>
    </message>
    <message>
        <source>The game loses this line, as the file does not end with a line break.</source>
        <translation>文件末尾没有换行符，因此游戏会丢掉此行。</translation>
    </message>
    <message>
        <source>This is a map for %1. Sortie opens those of Red Alert.</source>
        <translation>这是《%1》的地图。Sortie 打开的是《红色警戒》的地图。</translation>
    </message>
    <message>
        <source>The lines end in CR alone, which the game cannot read. Save the file with CR LF.</source>
        <translation>各行仅以 CR 结尾，游戏无法读取。请用 CR LF 保存文件。</translation>
    </message>
    <message>
        <source>This is not a Red Alert scenario: it has neither [Basic] nor [Map].</source>
        <translation>这不是红色警戒的场景：它既没有 [Basic] 也没有 [Map]。</translation>
    </message>
    <message>
        <source>The 1996 game finds “%1” only when it is spelled “%2”.</source>
        <translation>“%1”只有写成“%2”，1996 年版游戏才能找到。</translation>
    </message>
    <message>
        <source>The game skips this line, as it is not of the form “key=value”.</source>
        <translation>此行不是“键=值”的形式，因此游戏会跳过它。</translation>
    </message>
    <message>
        <source>The export has only what could be read of these damaged lines of [%1]: %2.</source>
        <translation>[%1] 中以下损坏的行只导出了能读出的部分：%2。</translation>
    </message>
    <message>
        <source>The export leaves out these lines of [%1], which the game skips: %2.</source>
        <translation>[%1] 中以下各行会被游戏跳过，因此没有导出：%2。</translation>
    </message>
    <message>
        <source>Nothing was exported, as the game cannot express this:</source>
        <translation>游戏无法表达以下内容，因此没有导出：</translation>
    </message>
    <message>
        <source>Red Alert has one floor of 128 × 128 cells, with two layers.</source>
        <translation>红色警戒只有一个 128 × 128 格的楼层，含两个图层。</translation>
    </message>
    <message>
        <source>Red Alert has no regions, such as %1.</source>
        <translation>红色警戒没有区域，例如 %1。</translation>
    </message>
    <message>
        <source>Red Alert has no dialogues, such as %1.</source>
        <translation>红色警戒没有对话，例如 %1。</translation>
    </message>
    <message>
        <source>Red Alert reads waypoints 0 to 100 only, so not %1.</source>
        <translation>红色警戒只读取路径点 0 到 100，不会读取 %1。</translation>
    </message>
    <message>
        <source>%1 is outside the 128 × 128 grid.</source>
        <translation>%1 在 128 × 128 的网格之外。</translation>
    </message>
    <message>
        <source>Red Alert does not have the type of %1.</source>
        <translation>红色警戒没有 %1 的类型。</translation>
    </message>
    <message>
        <source>%1 belongs to no house.</source>
        <translation>%1 不属于任何作战方。</translation>
    </message>
    <message>
        <source>Red Alert cannot attach a trigger to %1.</source>
        <translation>红色警戒无法把触发器附着到 %1。</translation>
    </message>
    <message>
        <source>Red Alert counts the credits of %1 in whole hundreds.</source>
        <translation>红色警戒以整百记录 %1 的资金。</translation>
    </message>
    <message>
        <source>Trigger %1 uses something that Red Alert lacks.</source>
        <translation>触发器 %1 用到了红色警戒没有的功能。</translation>
    </message>
    <message>
        <source>Trigger %1 has a cell outside the 128 × 128 grid.</source>
        <translation>触发器 %1 有格子在 128 × 128 的网格之外。</translation>
    </message>
    <message>
        <source>Red Alert starts with %1 clear.</source>
        <translation>红色警戒开始时 %1 总是清除状态。</translation>
    </message>
    <message>
        <source>The line of %1 needs %2 bytes. The game reads %3, and crashes on the stump. Shorten its name or its lists.</source>
        <translation>%1 所在行需要 %2 字节。游戏只读 %3 字节，会因截断而崩溃。请缩短它的名称或列表。</translation>
    </message>
    <message>
        <source>The terrain is too varied to pack into the %1 bytes that the game reads.</source>
        <translation>地形过于复杂，无法压缩到游戏能读取的 %1 字节以内。</translation>
    </message>
    <message>
        <source>The game cannot read a semicolon, so the title has a comma in its place there.</source>
        <translation>游戏无法读取分号，因此标题中的分号在游戏里是逗号。</translation>
    </message>
    <message>
        <source>The game cannot read a semicolon, so the briefing has a comma in its place there.</source>
        <translation>游戏无法读取分号，因此简报中的分号在游戏里是逗号。</translation>
    </message>
    <message>
        <source>The game cannot read a semicolon, so message %1 has a comma in its place there.</source>
        <translation>游戏无法读取分号，因此消息 %1 中的分号在游戏里是逗号。</translation>
    </message>
    <message>
        <source>The game cannot read the name “%1”, or cannot tell it from another, so its file says “%2”.</source>
        <translation>游戏无法读取名称“%1”，或无法把它与其他名称区分开，因此文件中写作“%2”。</translation>
    </message>
    <message>
        <source>Vanilla Conquer changes any map called %1 as if it were Westwood&apos;s, and can crash on another.</source>
        <translation>Vanilla Conquer 会把任何名为 %1 的地图当作 Westwood 的原图来修改，换成别的地图可能崩溃。</translation>
    </message>
    <message>
        <source>The game&apos;s MISSION.INI has a briefing for %1, and the player sees that one.</source>
        <translation>游戏的 MISSION.INI 中有 %1 的简报，玩家看到的将是那一份。</translation>
    </message>
    <message>
        <source>This is not a StarCraft map, or its archive is damaged or protected.</source>
        <translation>这不是星际争霸地图，或其压缩包已损坏或受保护。</translation>
    </message>
    <message>
        <source>The archive unpacks to more than %1 MiB, which is more than Sortie opens.</source>
        <translation>压缩包解开后超过 %1 MiB，超出了 Sortie 的上限。</translation>
    </message>
    <message>
        <source>The archive holds no readable scenario. It is damaged or protected.</source>
        <translation>压缩包中没有可读的场景，它已损坏或受保护。</translation>
    </message>
    <message>
        <source>“%1” could not be put into the map’s archive.</source>
        <translation>无法把“%1”放入地图的压缩包。</translation>
    </message>
    <message>
        <source>The scenario did not come back from the archive as it was written.</source>
        <translation>从压缩包读回的场景与写入的不一致。</translation>
    </message>
    <message>
        <source>The section at byte %1 runs past the end of the file. The game stops reading there.</source>
        <translation>位于第 %1 字节的数据段超出了文件末尾。游戏读到这里就会停止。</translation>
    </message>
    <message>
        <source>The map has more than %1 sections or %2 MiB in them, which is more than Sortie opens.</source>
        <translation>地图的数据段超过 %1 个或 %2 MiB，超出了 Sortie 的上限。</translation>
    </message>
    <message>
        <source>The map’s sections overlap, as in protected maps. An edit saves a flattened copy.</source>
        <translation>地图的数据段相互重叠，加密地图常会如此。编辑后将保存为展平的副本。</translation>
    </message>
    <message>
        <source>The location “%1” is not a rectangle.</source>
        <translation>位置“%1”不是矩形。</translation>
    </message>
    <message>
        <source>This version of the map holds %1 locations at most.</source>
        <translation>此版本的地图最多容纳 %1 个位置。</translation>
    </message>
    <message>
        <source>It uses a condition or an action that StarCraft does not have.</source>
        <translation>它使用了星际争霸没有的条件或动作。</translation>
    </message>
    <message>
        <source>StarCraft has no unit called “%1”.</source>
        <translation>星际争霸没有名为“%1”的单位。</translation>
    </message>
    <message>
        <source>The number %1 does not fit into its field.</source>
        <translation>数字 %1 超出了字段的范围。</translation>
    </message>
    <message>
        <source>The name of an AI script has four letters.</source>
        <translation>AI 脚本的名称为四个字符。</translation>
    </message>
    <message>
        <source>StarCraft has scan triggers only.</source>
        <translation>星际争霸只有扫描触发器。</translation>
    </message>
    <message>
        <source>A trigger holds 16 conditions and 64 actions at most.</source>
        <translation>一个触发器最多有 16 个条件和 64 个动作。</translation>
    </message>
    <message>
        <source>Only a scenario of the StarCraft ruleset can be written as a StarCraft file.</source>
        <translation>只有星际争霸规则集的场景才能写成星际争霸文件。</translation>
    </message>
    <message>
        <source>A briefing holds 64 actions at most.</source>
        <translation>一条简报最多有 64 个动作。</translation>
    </message>
    <message>
        <source>Trigger %1 cannot be written. %2</source>
        <translation>无法写入触发器 %1。%2</translation>
    </message>
    <message>
        <source>The map has no %1 section, so the game would refuse it.</source>
        <translation>地图没有 %1 数据段，游戏会拒绝它。</translation>
    </message>
    <message>
        <source>A %1 section has %2 bytes, a size for which the game would refuse the map.</source>
        <translation>某个 %1 数据段有 %2 字节，游戏会因这个大小而拒绝地图。</translation>
    </message>
    <message>
        <source>The map has more than %1 units, which is more than Sortie opens.</source>
        <translation>地图的单位超过 %1 个，超出了 Sortie 的上限。</translation>
    </message>
    <message>
        <source>The map’s texts come to more than 64 MiB, which is more than Sortie opens.</source>
        <translation>地图的文本超过 64 MiB，超出了 Sortie 的上限。</translation>
    </message>
    <message>
        <source>This is not a StarCraft scenario: it has no DIM section to give its size.</source>
        <translation>这不是星际争霸场景：它没有给出大小的 DIM 数据段。</translation>
    </message>
    <message>
        <source>The map says that it has %1 by %2 tiles, which no StarCraft map has.</source>
        <translation>地图自称有 %1 × %2 个图块，星际争霸地图不可能是这个大小。</translation>
    </message>
    <message>
        <source>The map’s sections overlapped, so it was saved as a flattened copy.</source>
        <translation>地图的数据段相互重叠，因此已保存为展平的副本。</translation>
    </message>
    <message>
        <source>A StarCraft map has 256 by 256 tiles at most.</source>
        <translation>星际争霸地图最大为 256 × 256 个图块。</translation>
    </message>
    <message>
        <source>A .chk file has no room for the map’s sounds. Save as .scx to keep them.</source>
        <translation>.chk 文件无法容纳地图的声音。保存为 .scx 才能保留。</translation>
    </message>
    <message>
        <source>The map’s texts need more than the 64 KiB that its string table can hold. Shorten some, or make it a Remastered map.</source>
        <translation>地图的文本超出了字符串表 64 KiB 的容量。请缩短一些文本，或改为重制版地图。</translation>
    </message>
    <message>
        <source>The map has more than 65,535 different texts.</source>
        <translation>地图中不同的文本超过 65,535 条。</translation>
    </message>
    <message>
        <source>A text holds a zero byte, which a StarCraft map cannot store.</source>
        <translation>某条文本含有零字节，星际争霸地图无法保存。</translation>
    </message>
    <message>
        <source>There is no player, group or force called “%1”.</source>
        <translation>没有名为“%1”的玩家、分组或势力。</translation>
    </message>
    <message>
        <source>The map has no location called “%1”.</source>
        <translation>地图没有名为“%1”的位置。</translation>
    </message>
    <message>
        <source>The map has no switch called “%1”.</source>
        <translation>地图没有名为“%1”的开关。</translation>
    </message>
    <message>
        <source>Expected a whole number from 0 to 4294967295.</source>
        <translation>此处应为 0 至 4294967295 的整数。</translation>
    </message>
    <message>
        <source>Expected one of these: %1.</source>
        <translation>此处应为以下之一：%1。</translation>
    </message>
    <message>
        <source>Expected a text in quotation marks.</source>
        <translation>此处应为带引号的文本。</translation>
    </message>
    <message>
        <source>The most that fits here is %1.</source>
        <translation>此处最大为 %1。</translation>
    </message>
    <message>
        <source>Custom takes %1 numbers here.</source>
        <translation>此处的 Custom 需要 %1 个数字。</translation>
    </message>
    <message>
        <source>A condition or an action of type 0 would end its list.</source>
        <translation>类型为 0 的条件或动作会结束所在的列表。</translation>
    </message>
    <message>
        <source>Expected an address, a keyword, an amount and, for a masked form, the mask.</source>
        <translation>此处应为地址、关键字和数量；带掩码的形式还需要掩码。</translation>
    </message>
    <message>
        <source>An address must be a multiple of 4.</source>
        <translation>地址必须是 4 的倍数。</translation>
    </message>
    <message>
        <source>The arguments do not match %1(%2).</source>
        <translation>参数与 %1(%2) 不符。</translation>
    </message>
    <message>
        <source>There is no condition called “%1”.</source>
        <translation>没有名为“%1”的条件。</translation>
    </message>
    <message>
        <source>There is no action called “%1”.</source>
        <translation>没有名为“%1”的动作。</translation>
    </message>
    <message>
        <source>This is not trigger text in a one-byte encoding or UTF-8. If it is UTF-16, save it as UTF-8.</source>
        <translation>这不是单字节编码或 UTF-8 的触发器文本。如果是 UTF-16，请另存为 UTF-8。</translation>
    </message>
    <message>
        <source>The text has more than %1 triggers, which is more than Sortie opens.</source>
        <translation>文本中的触发器超过 %1 个，超出了 Sortie 的上限。</translation>
    </message>
    <message>
        <source>The character U+%1 cannot stand outside straight quotation marks.</source>
        <translation>字符 U+%1 不能出现在半角引号之外。</translation>
    </message>
    <message>
        <source>This comment is never closed.</source>
        <translation>这条注释没有结束。</translation>
    </message>
    <message>
        <source>Expected “%1”.</source>
        <translation>此处应为“%1”。</translation>
    </message>
    <message>
        <source>Unknown escape. Write a backslash as \\.</source>
        <translation>未知的转义。反斜杠请写作 \\。</translation>
    </message>
    <message>
        <source>A text cannot hold a zero byte.</source>
        <translation>文本不能含有零字节。</translation>
    </message>
    <message>
        <source>This text has no closing quotation mark on its line.</source>
        <translation>这段文本在本行缺少结束引号。</translation>
    </message>
    <message>
        <source>Expected a name in quotation marks, a number or a keyword.</source>
        <translation>此处应为带引号的名称、数字或关键字。</translation>
    </message>
    <message>
        <source>This list is too long.</source>
        <translation>这个列表太长。</translation>
    </message>
    <message>
        <source>Expected “,” or “)”.</source>
        <translation>此处应为“,”或“)”。</translation>
    </message>
    <message>
        <source>Expected 32 binary digits.</source>
        <translation>此处应为 32 位二进制数字。</translation>
    </message>
    <message>
        <source>Expected a condition, an action or “}”.</source>
        <translation>此处应为条件、动作或“}”。</translation>
    </message>
    <message>
        <source>A trigger has “Conditions:” and then “Actions:”, once each.</source>
        <translation>触发器先写“Conditions:”再写“Actions:”，各一次。</translation>
    </message>
    <message>
        <source>“%1” is taken to be the name of Force %2. Without a map, every player is in Force 1.</source>
        <translation>已把“%1”当作势力 %2 的名称。没有地图时，所有玩家都属于势力 1。</translation>
    </message>
    <message>
        <source>“%1” is not the number of a tile.</source>
        <translation>“%1”不是图块编号。</translation>
    </message>
    <message>
        <source>The layer&apos;s packed tiles are damaged, or too many.</source>
        <translation>图层的压缩图块已损坏，或数量过多。</translation>
    </message>
    <message>
        <source>The layers hold more than %1 cells together.</source>
        <translation>各图层合计超过 %1 个格子。</translation>
    </message>
    <message>
        <source>“%1” is not an encoding of Tiled&apos;s.</source>
        <translation>“%1”不是 Tiled 的编码。</translation>
    </message>
    <message>
        <source>The layer does not hold the %1 × %2 tiles that it should.</source>
        <translation>图层没有包含应有的 %1 × %2 个图块。</translation>
    </message>
    <message>
        <source>“%1” is not a point.</source>
        <translation>“%1”不是一个点。</translation>
    </message>
    <message>
        <source>This is not a map in Tiled&apos;s XML format.</source>
        <translation>这不是 Tiled XML 格式的地图。</translation>
    </message>
    <message>
        <source>Sortie reads only orthogonal maps, and this one is “%1”.</source>
        <translation>Sortie 只读取正交地图，而这张是“%1”。</translation>
    </message>
    <message>
        <source>The map&apos;s tiles span more than %1 cells.</source>
        <translation>地图的图块跨度超过 %1 格。</translation>
    </message>
    <message>
        <source>Groups are nested more than %1 deep.</source>
        <translation>分组嵌套超过 %1 层。</translation>
    </message>
    <message>
        <source>The map has more than %1 tilesets or %2 pictures.</source>
        <translation>地图的图块集超过 %1 个，或图片超过 %2 张。</translation>
    </message>
    <message>
        <source>The map has more than %1 objects.</source>
        <translation>地图的对象超过 %1 个。</translation>
    </message>
    <message>
        <source>The map&apos;s objects have too many properties and points.</source>
        <translation>地图对象的属性和顶点过多。</translation>
    </message>
    <message>
        <source>“%1” is not a value of type %2, so it is kept as text.</source>
        <translation>“%1”不是 %2 类型的值，已按文本保留。</translation>
    </message>
    <message>
        <source>An element has more than %1 properties.</source>
        <translation>某个元素的属性超过 %1 个。</translation>
    </message>
    <message>
        <source>“%1” must be a number from %2 to %3, not “%4”.</source>
        <translation>“%1”必须是 %2 到 %3 之间的数，而不是“%4”。</translation>
    </message>
    <message>
        <source>The map&apos;s shapes cover too many cells.</source>
        <translation>地图中的形状覆盖的格子过多。</translation>
    </message>
    <message>
        <source>The game&apos;s terrain is written as Sortie&apos;s own kinds of land.</source>
        <translation>游戏的地形按 Sortie 自带的地面种类写入。</translation>
    </message>
    <message>
        <source>The archive is cut short, or is not a MIX archive.</source>
        <translation>资源包不完整，或不是 MIX 资源包。</translation>
    </message>
    <message>
        <source>File %1 of the archive lies outside it.</source>
        <translation>资源包中的第 %1 个文件超出了资源包的范围。</translation>
    </message>
    <message>
        <source>The picture is cut short.</source>
        <translation>图片不完整。</translation>
    </message>
    <message>
        <source>A frame changes pixels outside the picture.</source>
        <translation>有一帧修改了图片之外的像素。</translation>
    </message>
    <message>
        <source>The palette is cut short.</source>
        <translation>调色板不完整。</translation>
    </message>
    <message>
        <source>This is not a terrain template.</source>
        <translation>这不是地形模板。</translation>
    </message>
    <message>
        <source>The picture is packed in an unknown way.</source>
        <translation>图片的压缩方式未知。</translation>
    </message>
    <message>
        <source>This is not a sprite, or it is too large.</source>
        <translation>这不是精灵图，或者它太大了。</translation>
    </message>
    <message>
        <source>Frame %1 builds on a frame that is not there.</source>
        <translation>第 %1 帧所依据的帧不存在。</translation>
    </message>
    <message>
        <source>Unknown word “%1”.</source>
        <translation>未知的词“%1”。</translation>
    </message>
    <message>
        <source>This takes one key, such as {team: NAME}.</source>
        <translation>这里只接受一个键，例如 {team: NAME}。</translation>
    </message>
    <message>
        <source>A campaign has %1 missions at most.</source>
        <translation>一个战役最多有 %1 个任务。</translation>
    </message>
    <message>
        <source>“%1” is listed twice.</source>
        <translation>“%1”列出了两次。</translation>
    </message>
    <message>
        <source>The next mission “%1” is not in the list.</source>
        <translation>下一个任务“%1”不在列表中。</translation>
    </message>
    <message>
        <source>This kind of word does not belong here.</source>
        <translation>这类词不能用在这里。</translation>
    </message>
    <message>
        <source>Unknown condition “%1”.</source>
        <translation>未知的条件“%1”。</translation>
    </message>
    <message>
        <source>Unknown team step “%1”.</source>
        <translation>未知的小队步骤“%1”。</translation>
    </message>
    <message>
        <source>Unknown action “%1”.</source>
        <translation>未知的动作“%1”。</translation>
    </message>
    <message>
        <source>This needs a value: write {%1: VALUE}.</source>
        <translation>这里需要一个值：请写成 {%1: 值}。</translation>
    </message>
    <message>
        <source>Each condition or action is a list item of its own.</source>
        <translation>每个条件或动作须单独作为一个列表项。</translation>
    </message>
    <message>
        <source>A condition or an action is missing here.</source>
        <translation>这里缺少条件或动作。</translation>
    </message>
    <message>
        <source>An event trigger has room for two events and two actions.</source>
        <translation>事件触发器最多容纳两个事件和两个动作。</translation>
    </message>
    <message>
        <source>The ruleset %1 has no such kind of trigger.</source>
        <translation>规则集 %1 没有这种触发器。</translation>
    </message>
    <message>
        <source>A floor can have %1 layers at most.</source>
        <translation>一个楼层最多有 %1 个图层。</translation>
    </message>
    <message>
        <source>This game&apos;s maps have exactly %1 layers, without numbers.</source>
        <translation>这个游戏的地图恰好有 %1 个图层，且不带编号。</translation>
    </message>
    <message>
        <source>A floor is from 1 to %1 cells wide and high.</source>
        <translation>楼层的宽和高须在 1 到 %1 格之间。</translation>
    </message>
    <message>
        <source>This must be a percentage, such as 50%.</source>
        <translation>这里须是百分数，例如 50%。</translation>
    </message>
    <message>
        <source>This cell is too far outside the map.</source>
        <translation>这个格子离地图太远。</translation>
    </message>
    <message>
        <source>A region has one shape: box, circle or cells.</source>
        <translation>一个区域只有一种形状：box、circle 或 cells。</translation>
    </message>
    <message>
        <source>The event layer %1 is not a layer of this floor. They count from 0.</source>
        <translation>事件层 %1 不是这个楼层的图层。图层从 0 开始计数。</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>是否想写“%1”？</translation>
    </message>
    <message>
        <source>Known here: %1.</source>
        <translation>此处可用：%1。</translation>
    </message>
    <message>
        <source>A value is missing here.</source>
        <translation>这里缺少一个值。</translation>
    </message>
    <message>
        <source>A single value belongs here, not a list or a map.</source>
        <translation>这里应是单个值，而不是列表或映射。</translation>
    </message>
    <message>
        <source>A list belongs here.</source>
        <translation>这里应是列表。</translation>
    </message>
    <message>
        <source>A map of keys and values belongs here.</source>
        <translation>这里应是键值映射。</translation>
    </message>
    <message>
        <source>Unknown key “%1”.</source>
        <translation>未知的键“%1”。</translation>
    </message>
    <message>
        <source>The key “%1” is given twice.</source>
        <translation>键“%1”出现了两次。</translation>
    </message>
    <message>
        <source>The key “%1” is missing.</source>
        <translation>缺少键“%1”。</translation>
    </message>
    <message>
        <source>The key “format” is missing. Sortie&apos;s files start with “format: %1”.</source>
        <translation>缺少键“format”。Sortie 的文件以“format: %1”开头。</translation>
    </message>
    <message>
        <source>This file has format %1, from a newer Sortie. This one reads up to %2.</source>
        <translation>此文件的格式为 %1，来自较新的 Sortie。当前版本最高可读取格式 %2。</translation>
    </message>
    <message>
        <source>There is no format %1.</source>
        <translation>不存在格式 %1。</translation>
    </message>
    <message>
        <source>This list has room for %1 items.</source>
        <translation>这个列表最多容纳 %1 项。</translation>
    </message>
    <message>
        <source>This key must be a whole number.</source>
        <translation>这个键须是整数。</translation>
    </message>
    <message>
        <source>No trigger is called “%1”.</source>
        <translation>没有名为“%1”的触发器。</translation>
    </message>
    <message>
        <source>No team is called “%1”.</source>
        <translation>没有名为“%1”的小队。</translation>
    </message>
    <message>
        <source>No waypoint is called “%1”.</source>
        <translation>没有名为“%1”的路径点。</translation>
    </message>
    <message>
        <source>No variable is called “%1”.</source>
        <translation>没有名为“%1”的变量。</translation>
    </message>
    <message>
        <source>No region is called “%1”.</source>
        <translation>没有名为“%1”的区域。</translation>
    </message>
    <message>
        <source>No dialogue is called “%1”.</source>
        <translation>没有名为“%1”的对话。</translation>
    </message>
    <message>
        <source>No floor is called “%1”.</source>
        <translation>没有名为“%1”的楼层。</translation>
    </message>
    <message>
        <source>No object is called “%1”.</source>
        <translation>没有名为“%1”的对象。</translation>
    </message>
    <message>
        <source>No house is called “%1”.</source>
        <translation>没有名为“%1”的作战方。</translation>
    </message>
    <message>
        <source>The rules have no type “%1”.</source>
        <translation>规则中没有类型“%1”。</translation>
    </message>
    <message>
        <source>This must have the form %1.</source>
        <translation>这里须写成 %1 的形式。</translation>
    </message>
    <message>
        <source>This must be true or false.</source>
        <translation>这里须是 true 或 false。</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>“%1”不是整数。</translation>
    </message>
    <message>
        <source>This must be from %1 to %2.</source>
        <translation>这里须在 %1 到 %2 之间。</translation>
    </message>
    <message>
        <source>This text is not UTF-8. Save the file as UTF-8.</source>
        <translation>这段文本不是 UTF-8。请将文件另存为 UTF-8。</translation>
    </message>
    <message>
        <source>This must be a share such as 0.25 or 25%.</source>
        <translation>这里须是比例，例如 0.25 或 25%。</translation>
    </message>
    <message>
        <source>This must be a colour in quotes, such as &quot;#ff8800&quot;.</source>
        <translation>这里须是带引号的颜色，例如 &quot;#ff8800&quot;。</translation>
    </message>
    <message>
        <source>This must be a number of cells, such as 12 or 12.5.</source>
        <translation>这里须是格子数，例如 12 或 12.5。</translation>
    </message>
    <message>
        <source>This must be a time such as 30s, 1m30s or 1:30.</source>
        <translation>这里须是时间，例如 30s、1m30s 或 1:30。</translation>
    </message>
    <message>
        <source>This time is longer than the game can count.</source>
        <translation>这个时间超出了游戏能计量的范围。</translation>
    </message>
    <message>
        <source>The game counts this time in steps of %1. Use %2 or %3.</source>
        <translation>游戏以 %1 为单位计量这个时间。请使用 %2 或 %3。</translation>
    </message>
    <message>
        <source>There are too many floors: the games have one, and your own game %1 at most.</source>
        <translation>楼层太多：这些游戏只有一个楼层，自制游戏最多 %1 个。</translation>
    </message>
    <message>
        <source>All layers together can have %1 cells at most.</source>
        <translation>所有图层合计最多有 %1 个格子。</translation>
    </message>
    <message>
        <source>“%1” is not a known encoding.</source>
        <translation>“%1”不是已知的编码。</translation>
    </message>
    <message>
        <source>There is no such theater.</source>
        <translation>没有这种地形风格。</translation>
    </message>
    <message>
        <source>The number %1 is used twice.</source>
        <translation>编号 %1 用了两次。</translation>
    </message>
    <message>
        <source>There is no such edge.</source>
        <translation>没有这个地图边缘。</translation>
    </message>
    <message>
        <source>Each of the ruleset&apos;s houses can be listed once.</source>
        <translation>规则集的每个作战方只能列出一次。</translation>
    </message>
    <message>
        <source>There is no message number %1.</source>
        <translation>没有编号为 %1 的消息。</translation>
    </message>
    <message>
        <source>An owner is a player, a force or all players.</source>
        <translation>所有者须是玩家、势力或所有玩家。</translation>
    </message>
    <message>
        <source>“%1” is not a tile of this layer.</source>
        <translation>“%1”不是这个图层的图块。</translation>
    </message>
    <message>
        <source>This row has more than the floor&apos;s %1 cells.</source>
        <translation>这一行超过了楼层的 %1 格。</translation>
    </message>
    <message>
        <source>This row has %1 cells, and the floor has %2.</source>
        <translation>这一行有 %1 格，而楼层有 %2 格。</translation>
    </message>
    <message>
        <source>The floor has only %1 rows.</source>
        <translation>楼层只有 %1 行。</translation>
    </message>
    <message>
        <source>There are %1 rows here, and the floor has %2.</source>
        <translation>这里有 %1 行，而楼层有 %2 行。</translation>
    </message>
    <message>
        <source>The encoding %1 has no “%2”. Use another character or another encoding.</source>
        <translation>编码 %1 中没有“%2”。请换一个字符或换一种编码。</translation>
    </message>
    <message>
        <source>Its target is not there.</source>
        <translation>目标不存在。</translation>
    </message>
    <message>
        <source>Only a unit on the map can do that.</source>
        <translation>只有地图上的单位才能这样做。</translation>
    </message>
    <message>
        <source>There is no hero, or no way there.</source>
        <translation>没有主角，或无路可去。</translation>
    </message>
    <message>
        <source>It is invincible.</source>
        <translation>它是无敌的。</translation>
    </message>
    <message>
        <source>Only a building can be spied on.</source>
        <translation>只有建筑才能被渗透。</translation>
    </message>
    <message>
        <source>It cannot be built now.</source>
        <translation>现在无法建造。</translation>
    </message>
    <message>
        <source>There is no room for it.</source>
        <translation>没有空间放置它。</translation>
    </message>
    <message>
        <source>No building is ready, or it cannot stand there.</source>
        <translation>没有已就绪的建筑，或不能放在那里。</translation>
    </message>
    <message>
        <source>That weapon is not ready, or it cannot be used there.</source>
        <translation>该武器尚未就绪，或不能在那里使用。</translation>
    </message>
    <message>
        <source>Only Players 1 to 8 have resources, and never less than 0.</source>
        <translation>只有玩家 1 到 8 有资源，且不能小于 0。</translation>
    </message>
    <message>
        <source>The game has no variable with that number.</source>
        <translation>游戏没有该编号的变量。</translation>
    </message>
    <message>
        <source>The player has no unit that could stand there.</source>
        <translation>玩家没有能站在那里的单位。</translation>
    </message>
    <message>
        <source>It has a meaning only in a script.</source>
        <translation>它只在脚本中有意义。</translation>
    </message>
    <message>
        <source>That cell is not on the map.</source>
        <translation>该格子不在地图上。</translation>
    </message>
    <message>
        <source>That object is not there.</source>
        <translation>该对象不存在。</translation>
    </message>
    <message>
        <source>That object does not take the player&apos;s orders.</source>
        <translation>该对象不听从玩家的命令。</translation>
    </message>
    <message>
        <source>There is no such unit or building.</source>
        <translation>没有这种单位或建筑。</translation>
    </message>
    <message>
        <source>A dialogue or a shop is open.</source>
        <translation>对话或商店正打开着。</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>“%1”不是以下之一：%2。</translation>
    </message>
    <message>
        <source>“%1” is not a valid %2 in “%3”.</source>
        <translation>“%1”不是“%3”中有效的 %2。</translation>
    </message>
    <message>
        <source>Write it as “%1”.</source>
        <translation>请写成“%1”。</translation>
    </message>
    <message>
        <source>A script can have %1 lines at most.</source>
        <translation>脚本最多只能有 %1 行。</translation>
    </message>
    <message>
        <source>A line starts with a frame number, not with “%1”.</source>
        <translation>每行应以帧号开头，而不是“%1”。</translation>
    </message>
    <message>
        <source>There is no trigger “%1”.</source>
        <translation>没有触发器“%1”。</translation>
    </message>
    <message>
        <source>minutes left: %1</source>
        <translation>剩余 %1 分钟</translation>
    </message>
    <message>
        <source>The mission is over.</source>
        <translation>任务已结束。</translation>
    </message>
    <message>
        <source>The command “%1” did nothing. %2</source>
        <translation>命令“%1”没有效果。%2</translation>
    </message>
    <message>
        <source>Trigger %1 fires.</source>
        <translation>触发器 %1 触发。</translation>
    </message>
    <message>
        <source>%1 runs for %2.</source>
        <translation>%1 为 %2 运行。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>%1 fails to %2.</source>
        <translation>%1 未能%2。</translation>
    </message>
    <message>
        <source>%1 of %2 enters at %3.</source>
        <translation>%2 的 %1 进入%3。</translation>
    </message>
    <message>
        <source>%1 of %2 spies at %3.</source>
        <translation>%2 的 %1 在%3渗透。</translation>
    </message>
    <message>
        <source>%1 of %2 is discovered at %3.</source>
        <translation>%2 的 %1 在%3被发现。</translation>
    </message>
    <message>
        <source>%1 of %2 is attacked at %3.</source>
        <translation>%2 的 %1 在%3遭到攻击。</translation>
    </message>
    <message>
        <source>%1 of %2 is destroyed, sold or captured at %3.</source>
        <translation>%2 的 %1 在%3被摧毁、出售或占领。</translation>
    </message>
    <message>
        <source>%1 of %2 reaches %3.</source>
        <translation>%2 的 %1 到达%3。</translation>
    </message>
    <message>
        <source>%1 becomes %2.</source>
        <translation>%1 变为 %2。</translation>
    </message>
    <message>
        <source>%1 is cleared.</source>
        <translation>%1 已清除。</translation>
    </message>
    <message>
        <source>The mission timer runs from %1.</source>
        <translation>任务计时器从 %1 开始运行。</translation>
    </message>
    <message>
        <source>The mission timer stops at %1.</source>
        <translation>任务计时器停在 %1。</translation>
    </message>
    <message>
        <source>Team %1 is created.</source>
        <translation>小队 %1 已创建。</translation>
    </message>
    <message>
        <source>Team %1 has no script, and attacks its origin.</source>
        <translation>小队 %1 没有脚本，将攻击其起点。</translation>
    </message>
    <message>
        <source>Team %1 begins step %2: %3.</source>
        <translation>小队 %1 开始第 %2 步：%3。</translation>
    </message>
    <message>
        <source>%1 of %2 arrives at %3.</source>
        <translation>%2 的 %1 抵达%3。</translation>
    </message>
    <message>
        <source>A sweep starts.</source>
        <translation>一次扫描开始。</translation>
    </message>
    <message>
        <source>%1 has %2 gas.</source>
        <translation>%1 有 %2 瓦斯。</translation>
    </message>
    <message>
        <source>%1 has %2 ore.</source>
        <translation>%1 有 %2 矿石。</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1 获胜。</translation>
    </message>
    <message>
        <source>%1 is defeated.</source>
        <translation>%1 战败。</translation>
    </message>
    <message>
        <source>%1 draws.</source>
        <translation>%1 平局。</translation>
    </message>
    <message>
        <source>Message: %1</source>
        <translation>消息：%1</translation>
    </message>
    <message>
        <source>Trigger %1 is added.</source>
        <translation>触发器 %1 已加入。</translation>
    </message>
    <message>
        <source>A subject leaves the area of %1.</source>
        <translation>有主体离开了 %1 的范围。</translation>
    </message>
    <message>
        <source>The dialogue %1 starts.</source>
        <translation>对话 %1 开始。</translation>
    </message>
    <message>
        <source>The player answers: %1</source>
        <translation>玩家回答：%1</translation>
    </message>
    <message>
        <source>The hero arrives on %1.</source>
        <translation>主角到达 %1。</translation>
    </message>
    <message>
        <source>The game is called: %1</source>
        <translation>调用游戏：%1</translation>
    </message>
    <message>
        <source>Command: %1</source>
        <translation>命令：%1</translation>
    </message>
    <message>
        <source>Sound: %1</source>
        <translation>音效：%1</translation>
    </message>
    <message>
        <source>Announcer: %1</source>
        <translation>播报：%1</translation>
    </message>
    <message>
        <source>Music: %1</source>
        <translation>音乐：%1</translation>
    </message>
    <message>
        <source>Movie: %1</source>
        <translation>影片：%1</translation>
    </message>
    <message>
        <source>The mission is drawn.</source>
        <translation>任务以平局结束。</translation>
    </message>
    <message>
        <source>The mission is won.</source>
        <translation>任务胜利。</translation>
    </message>
    <message>
        <source>The mission is lost.</source>
        <translation>任务失败。</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>A mission must be in the campaign&apos;s folder or below it.</source>
        <translation>任务必须位于战役所在的文件夹或其子文件夹中。</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>这是文件夹或设备，不是文件。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>文件超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>Cannot read the file: %1</source>
        <translation>无法读取文件：%1</translation>
    </message>
    <message>
        <source>Cannot write the file: %1</source>
        <translation>无法写入文件：%1</translation>
    </message>
    <message>
        <source>There is no file “%1” beside the scenario.</source>
        <translation>场景旁边没有文件“%1”。</translation>
    </message>
    <message>
        <source>“%1” is outside the scenario&apos;s folder. Copy it into that folder.</source>
        <translation>“%1”在场景所在的文件夹之外。请把它复制到该文件夹中。</translation>
    </message>
    <message>
        <source>There is no folder “%1”.</source>
        <translation>文件夹“%1”不存在。</translation>
    </message>
    <message>
        <source>%1 is left out, since Sortie opens at most %2 archives.</source>
        <translation>已略过 %1，因为 Sortie 最多打开 %2 个资源包。</translation>
    </message>
    <message>
        <source>There is no file “%1” in it.</source>
        <translation>其中没有文件“%1”。</translation>
    </message>
    <message>
        <source>“%1” is not the name of a mission file, such as SCG01EA.INI.</source>
        <translation>“%1”不是任务文件名（例如 SCG01EA.INI）。</translation>
    </message>
    <message>
        <source>“%1” is not a PNG, JPEG, GIF or BMP picture.</source>
        <translation>“%1”不是 PNG、JPEG、GIF 或 BMP 图片。</translation>
    </message>
    <message>
        <source>The sheets&apos; pictures are larger than %1 MiB together.</source>
        <translation>图集的图片合计超过 %1 MiB。</translation>
    </message>
    <message>
        <source>The folder already has a different “%1”, which was left as it is.</source>
        <translation>文件夹中已有另一个“%1”，未作改动。</translation>
    </message>
    <message>
        <source>The name must end in one of %1.</source>
        <translation>文件名必须以下列之一结尾：%1。</translation>
    </message>
    <message>
        <source>Only a Red Alert scenario can be written as a Red Alert file. Save this one as YAML or in its own game&apos;s format.</source>
        <translation>只有红色警戒的场景才能写成红色警戒的文件。请把此场景保存为 YAML 或其所属游戏的格式。</translation>
    </message>
    <message>
        <source>Unknown expectation “%1”.</source>
        <translation>未知的预期“%1”。</translation>
    </message>
    <message>
        <source>A test plays for 6 hours at most.</source>
        <translation>一个测试最多运行 6 小时。</translation>
    </message>
    <message>
        <source>A test must expect something.</source>
        <translation>测试至少要有一项预期。</translation>
    </message>
    <message>
        <source>This is not a mission test: it has no key “scenario”.</source>
        <translation>这不是任务测试：它没有键“scenario”。</translation>
    </message>
    <message>
        <source>A test goes in the folder of its saved scenario.</source>
        <translation>测试须放在已保存场景所在的文件夹中。</translation>
    </message>
    <message>
        <source>This theater has no pieces of that kind.</source>
        <translation>此地形风格没有这类图块。</translation>
    </message>
    <message>
        <source>A line must be from 2 to %1 cells long.</source>
        <translation>线条长度必须在 2 到 %1 格之间。</translation>
    </message>
    <message>
        <source>No pieces follow this line. Draw wider bends, and do not cross the line.</source>
        <translation>没有图块能沿这条线铺设。请把弯画得大一些，并且不要让线条交叉。</translation>
    </message>
    <message>
        <source>Other triggers cannot add or remove it there.</source>
        <translation>在游戏中，其他触发器无法加入或移除它。</translation>
    </message>
    <message>
        <source>The game has no actions on being added or on leaving.</source>
        <translation>游戏没有加入时或离开时的动作。</translation>
    </message>
    <message>
        <source>The game cannot test further conditions at the moment of entry.</source>
        <translation>游戏无法在进入的瞬间检测其他条件。</translation>
    </message>
    <message>
        <source>The game counts time in steps of 6 seconds.</source>
        <translation>游戏以 6 秒为单位计时。</translation>
    </message>
    <message>
        <source>The game has no event for “%1”.</source>
        <translation>游戏没有对应“%1”的事件。</translation>
    </message>
    <message>
        <source>Repeating, it would fire there in every frame. Make it fire once.</source>
        <translation>若重复，它在游戏中会每帧触发。请改为只触发一次。</translation>
    </message>
    <message>
        <source>Tagged cells can wait only for a house.</source>
        <translation>标记格子只能等待某个作战方。</translation>
    </message>
    <message>
        <source>Its area holds the centre of no cell.</source>
        <translation>它的范围不包含任何格子的中心。</translation>
    </message>
    <message>
        <source>Repeating, it would fire there on every step inside. Make it fire once.</source>
        <translation>若重复，在游戏中区域内每走一步都会触发。请改为只触发一次。</translation>
    </message>
    <message>
        <source>%1 starts inside, which the game would not notice.</source>
        <translation>%1 一开始就在区域内，游戏不会察觉。</translation>
    </message>
    <message>
        <source>It shares a cell with %1, and a cell has one trigger there.</source>
        <translation>它与 %1 共用一个格子，而游戏中每个格子只有一个触发器。</translation>
    </message>
    <message>
        <source>The game has no action for “%1”.</source>
        <translation>游戏没有对应“%1”的动作。</translation>
    </message>
    <message>
        <source>A trigger has two actions at most there.</source>
        <translation>游戏中一个触发器最多有两个动作。</translation>
    </message>
    <message>
        <source>Red Alert cannot express the region trigger %1. %2</source>
        <translation>红色警戒无法表达区域触发器 %1。%2</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>门</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>战斗</translation>
    </message>
    <message>
        <source>Dialogue</source>
        <translation>对话</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>商店</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>物品</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>楼梯</translation>
    </message>
    <message>
        <source>Type %1</source>
        <translation>类型 %1</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>无人</translation>
    </message>
    <message>
        <source>the memory at %1 is %2 %3</source>
        <translation>%1 处的内存%2 %3</translation>
    </message>
    <message>
        <source>the memory at %1: %2 %3</source>
        <translation>%1 处的内存：%2 %3</translation>
    </message>
    <message>
        <source>%1 (%2 times)</source>
        <translation>%1（%2 次）</translation>
    </message>
    <message>
        <source>do nothing</source>
        <translation>什么也不做</translation>
    </message>
    <message>
        <source>At every sweep, %1</source>
        <translation>每次扫描时，%1</translation>
    </message>
    <message>
        <source>At the start, %1</source>
        <translation>开始时，%1</translation>
    </message>
    <message>
        <source>Whenever %1, %2</source>
        <translation>每当 %1 时，%2</translation>
    </message>
    <message>
        <source>When %1, %2</source>
        <translation>当 %1 时，%2</translation>
    </message>
    <message>
        <source>set to</source>
        <translation>设为</translation>
    </message>
    <message>
        <source>add</source>
        <translation>增加</translation>
    </message>
    <message>
        <source>subtract</source>
        <translation>减少</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>触发器</translation>
    </message>
    <message>
        <source>Start a dialogue</source>
        <translation>开启对话</translation>
    </message>
    <message>
        <source>start the dialogue %1</source>
        <translation>开启对话 %1</translation>
    </message>
    <message>
        <source>Hides the messages and holds the player&apos;s orders until the dialogue ends. The actions after this one wait for that too.</source>
        <translation>隐藏消息并暂停玩家下令，直到对话结束。其后的动作也会等到那时。</translation>
    </message>
    <message>
        <source>Say</source>
        <translation>说话</translation>
    </message>
    <message>
        <source>say %1</source>
        <translation>说 %1</translation>
    </message>
    <message>
        <source>Shows a message without stopping the game.</source>
        <translation>显示一条消息，不中断游戏。</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Change a variable</source>
        <translation>修改变量</translation>
    </message>
    <message>
        <source>change %1: %2 %3</source>
        <translation>修改 %1：%2 %3</translation>
    </message>
    <message>
        <source>Sets a variable, adds to it or subtracts from it. It can go below zero.</source>
        <translation>设置变量，或对其加减。结果可以小于零。</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>运算</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>pause for %1</source>
        <translation>暂停 %1</translation>
    </message>
    <message>
        <source>The actions after this one wait that long, while the game goes on.</source>
        <translation>其后的动作等待这么久，游戏照常进行。</translation>
    </message>
    <message>
        <source>Win the game</source>
        <translation>赢得游戏</translation>
    </message>
    <message>
        <source>win the game</source>
        <translation>赢得游戏</translation>
    </message>
    <message>
        <source>The player wins.</source>
        <translation>玩家获胜。</translation>
    </message>
    <message>
        <source>Lose the game</source>
        <translation>输掉游戏</translation>
    </message>
    <message>
        <source>lose the game</source>
        <translation>输掉游戏</translation>
    </message>
    <message>
        <source>The player loses.</source>
        <translation>玩家失败。</translation>
    </message>
    <message>
        <source>Add a region trigger</source>
        <translation>加入区域触发器</translation>
    </message>
    <message>
        <source>add the trigger %1</source>
        <translation>加入触发器 %1</translation>
    </message>
    <message>
        <source>Puts a region trigger into the manager, after the others, and runs its init actions at once. Does nothing if it is there already.</source>
        <translation>把区域触发器放到管理器的末尾，并立即运行其初始动作。若已在其中则不起作用。</translation>
    </message>
    <message>
        <source>Remove a region trigger</source>
        <translation>移除区域触发器</translation>
    </message>
    <message>
        <source>remove the trigger %1</source>
        <translation>移除触发器 %1</translation>
    </message>
    <message>
        <source>Takes a region trigger out of the manager. Actions that it has started run on.</source>
        <translation>把区域触发器移出管理器。已开始的动作继续运行。</translation>
    </message>
    <message>
        <source>Remove all region triggers</source>
        <translation>移除所有区域触发器</translation>
    </message>
    <message>
        <source>remove all region triggers</source>
        <translation>移除所有区域触发器</translation>
    </message>
    <message>
        <source>Empties the manager.</source>
        <translation>清空管理器。</translation>
    </message>
    <message>
        <source>Call the game</source>
        <translation>调用游戏</translation>
    </message>
    <message>
        <source>call %1 with %2</source>
        <translation>以 %2 调用 %1</translation>
    </message>
    <message>
        <source>Runs the action that your game has registered under that name. Play mode only notes the call in the trace.</source>
        <translation>运行你的游戏以该名称注册的动作。试玩时只在记录中注明这次调用。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>From</source>
        <translation>来自</translation>
    </message>
    <message>
        <source>To</source>
        <translation>前往</translation>
    </message>
    <message>
        <source>Create units in a region</source>
        <translation>在区域中创建单位</translation>
    </message>
    <message>
        <source>create %1 × %2 for %3 in %4</source>
        <translation>在 %4 为 %3 创建 %1 × %2</translation>
    </message>
    <message>
        <source>Fills the free cells of the region from its middle. Those that find no room are not created.</source>
        <translation>从区域中心起填入空闲格子。没有位置的单位不会创建。</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Move from region to region</source>
        <translation>从区域移动到区域</translation>
    </message>
    <message>
        <source>move %1 from %2 to %3</source>
        <translation>把 %1 从 %2 移动到 %3</translation>
    </message>
    <message>
        <source>Orders the units that are in the first region to go to the second.</source>
        <translation>命令第一个区域中的单位前往第二个区域。</translation>
    </message>
    <message>
        <source>Attack from region to region</source>
        <translation>从区域进攻区域</translation>
    </message>
    <message>
        <source>send %1 from %2 to attack %3</source>
        <translation>派 %1 从 %2 进攻 %3</translation>
    </message>
    <message>
        <source>The units in the first region go to the second, fight the enemies that they meet on the way, and then every enemy that is there.</source>
        <translation>第一个区域中的单位前往第二个区域，与沿途的敌人交战，再攻击那里的所有敌人。</translation>
    </message>
    <message>
        <source>Blow up the buildings in a region</source>
        <translation>炸毁区域中的建筑</translation>
    </message>
    <message>
        <source>blow up the buildings in %1</source>
        <translation>炸毁 %1 中的建筑</translation>
    </message>
    <message>
        <source>Destroys every building whose centre is in the region, whoever owns it.</source>
        <translation>摧毁中心位于区域内的所有建筑，不论归属。</translation>
    </message>
    <message>
        <source>Flee</source>
        <translation>逃跑</translation>
    </message>
    <message>
        <source>make %1 flee from %2</source>
        <translation>让 %1 逃离 %2</translation>
    </message>
    <message>
        <source>From now on they run away whenever the other is within their sight.</source>
        <translation>此后只要对方进入视野，它们就会逃开。</translation>
    </message>
    <message>
        <source>Chase</source>
        <translation>追逐</translation>
    </message>
    <message>
        <source>make %1 chase %2</source>
        <translation>让 %1 追逐 %2</translation>
    </message>
    <message>
        <source>From now on they follow the nearest such object, and attack it if they are armed and it is an enemy.</source>
        <translation>此后它们跟随最近的此类对象；若有武器且对方是敌人，则发起攻击。</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Defend a region</source>
        <translation>防守区域</translation>
    </message>
    <message>
        <source>make %1 defend %2</source>
        <translation>让 %1 防守 %2</translation>
    </message>
    <message>
        <source>From now on they attack the enemies inside the region, and return to it when there are none.</source>
        <translation>此后它们攻击区域内的敌人，没有敌人时返回区域。</translation>
    </message>
    <message>
        <source>Calm down</source>
        <translation>平静下来</translation>
    </message>
    <message>
        <source>calm %1 down</source>
        <translation>让 %1 平静下来</translation>
    </message>
    <message>
        <source>They stop where they are, and no longer flee, chase, attack or defend a region.</source>
        <translation>它们原地停下，不再逃跑、追逐、进攻或防守区域。</translation>
    </message>
    <message>
        <source>Make a noise</source>
        <translation>发出声响</translation>
    </message>
    <message>
        <source>The noise comes from where the object stands, and counts as made by it.</source>
        <translation>声响来自对象所在之处，并算作它发出的。</translation>
    </message>
    <message>
        <source>Distance in cells</source>
        <translation>距离（格）</translation>
    </message>
    <message>
        <source>Remove objects</source>
        <translation>移除对象</translation>
    </message>
    <message>
        <source>take %1 off the map</source>
        <translation>把 %1 移出地图</translation>
    </message>
    <message>
        <source>They vanish without an explosion.</source>
        <translation>它们直接消失，没有爆炸。</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>战斗</translation>
    </message>
    <message>
        <source>fight a foe with health %1, attack %2 and defence %3</source>
        <translation>与生命 %1、攻击 %2、防御 %3 的敌人战斗</translation>
    </message>
    <message>
        <source>The hero strikes first, and each blow takes the attack less the other&apos;s defence. A fight that the hero would not survive is refused, and the actions after it do not run.</source>
        <translation>主角先出手，每击的伤害为攻击减去对方防御。主角无法存活的战斗会被拒绝，其后的动作不会运行。</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>生命值</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>攻击</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>防御</translation>
    </message>
    <message>
        <source>Offer in a shop</source>
        <translation>在商店出售</translation>
    </message>
    <message>
        <source>offer %2 %1 for %4 %3</source>
        <translation>以 %4 %3 出售 %2 %1</translation>
    </message>
    <message>
        <source>Opens a shop. Offers that follow one another share one shop, and the actions after them wait until the player leaves.</source>
        <translation>打开商店。连续的出售项共用一个商店，其后的动作等到玩家离开。</translation>
    </message>
    <message>
        <source>Goods</source>
        <translation>商品</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>货币</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>价格</translation>
    </message>
    <message>
        <source>Give to the hero</source>
        <translation>给予主角</translation>
    </message>
    <message>
        <source>give the hero %2 %1</source>
        <translation>给予主角 %2 %1</translation>
    </message>
    <message>
        <source>Adds to an item or an attribute, and tells the player.</source>
        <translation>增加物品或属性，并告知玩家。</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>开锁</translation>
    </message>
    <message>
        <source>unlock with %2 %1</source>
        <translation>用 %2 %1 开锁</translation>
    </message>
    <message>
        <source>Uses up the keys. When the hero has too few, it says so and the actions after it do not run.</source>
        <translation>消耗钥匙。钥匙不够时会给出提示，其后的动作不会运行。</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>钥匙</translation>
    </message>
    <message>
        <source>Take the hero to a floor</source>
        <translation>把主角带到某楼层</translation>
    </message>
    <message>
        <source>take the hero to %2 on %1</source>
        <translation>把主角带到 %1 的 %2</translation>
    </message>
    <message>
        <source>The hero appears there without setting off that cell&apos;s tile triggers. Time stands still on the floors where the hero is not.</source>
        <translation>主角出现在那里，不会触发该格子的图块触发器。主角不在的楼层时间静止。</translation>
    </message>
    <message>
        <source>Place a dynamic tile</source>
        <translation>放置动态图块</translation>
    </message>
    <message>
        <source>place a tile of %1 at %3 on %2</source>
        <translation>在 %2 的 %3 放置 %1 的图块</translation>
    </message>
    <message>
        <source>Lays a new dynamic tile of that tile trigger on the floor&apos;s event layer, on top of any that are there.</source>
        <translation>在楼层的事件图层上放置该图块触发器的新动态图块，叠在已有图块之上。</translation>
    </message>
    <message>
        <source>Move dynamic tiles</source>
        <translation>移动动态图块</translation>
    </message>
    <message>
        <source>move the tiles of %1 to %2</source>
        <translation>把 %1 的图块移到 %2</translation>
    </message>
    <message>
        <source>Moves the dynamic tiles of that tile trigger, each on its own floor. Static tiles stay.</source>
        <translation>在各自的楼层上移动该图块触发器的动态图块。静态图块不动。</translation>
    </message>
    <message>
        <source>Remove tiles</source>
        <translation>移除图块</translation>
    </message>
    <message>
        <source>remove the tiles of %1</source>
        <translation>移除 %1 的图块</translation>
    </message>
    <message>
        <source>Every tile of that tile trigger vanishes, static ones too.</source>
        <translation>该图块触发器的所有图块都消失，包括静态图块。</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>至少</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>至多</translation>
    </message>
    <message>
        <source>exactly</source>
        <translation>恰好</translation>
    </message>
    <message>
        <source>other than</source>
        <translation>不等于</translation>
    </message>
    <message>
        <source>any noise</source>
        <translation>任何声响</translation>
    </message>
    <message>
        <source>movement</source>
        <translation>移动声</translation>
    </message>
    <message>
        <source>a shot</source>
        <translation>射击声</translation>
    </message>
    <message>
        <source>an explosion</source>
        <translation>爆炸声</translation>
    </message>
    <message>
        <source>a triggered noise</source>
        <translation>触发的声响</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>相对于</translation>
    </message>
    <message>
        <source>Inside a region</source>
        <translation>在区域内</translation>
    </message>
    <message>
        <source>%2 is inside %1</source>
        <translation>%2 在 %1 内</translation>
    </message>
    <message>
        <source>The position of the object, a point, is in the region. A rectangle holds its left and top edges, and not its right and bottom ones.</source>
        <translation>对象的位置（一个点）在区域内。矩形包含左边和上边，不包含右边和下边。</translation>
    </message>
    <message>
        <source>Reaches a cell</source>
        <translation>到达格子</translation>
    </message>
    <message>
        <source>%3 reaches %1 on %2</source>
        <translation>%3 到达 %2 的 %1</translation>
    </message>
    <message>
        <source>The position of the object is in that one cell.</source>
        <translation>对象的位置在这一个格子内。</translation>
    </message>
    <message>
        <source>Inside a moving region</source>
        <translation>在移动区域内</translation>
    </message>
    <message>
        <source>%3 is inside %1 as it follows %2</source>
        <translation>%3 在跟随 %2 的 %1 内</translation>
    </message>
    <message>
        <source>The region&apos;s shape is centred on the followed object, wherever that goes. The followed object itself does not count.</source>
        <translation>区域的形状始终以被跟随的对象为中心。被跟随的对象本身不计。</translation>
    </message>
    <message>
        <source>Follows</source>
        <translation>跟随</translation>
    </message>
    <message>
        <source>Within range</source>
        <translation>在范围内</translation>
    </message>
    <message>
        <source>Two different objects on one floor are at most that far apart, in a straight line and through walls.</source>
        <translation>同一楼层的两个不同对象的直线距离不超过该值，不考虑墙壁。</translation>
    </message>
    <message>
        <source>Out of range</source>
        <translation>在范围外</translation>
    </message>
    <message>
        <source>Both are on the floor, farther apart than that. A region trigger of this form fires when they part, so they must have been within range first.</source>
        <translation>两者都在本楼层，且距离超过该值。这种区域触发器在两者分开时触发，因此它们必须先靠近过。</translation>
    </message>
    <message>
        <source>Hears a noise</source>
        <translation>听到声响</translation>
    </message>
    <message>
        <source>%1 hears %2 from %3</source>
        <translation>%1 听到 %3 发出的 %2</translation>
    </message>
    <message>
        <source>The listener is within the radius of a noise that is still ringing, which it does for half a second. Whoever made the noise is the subject. Nobody hears their own noise.</source>
        <translation>听者位于仍在回响的声响半径内，声响持续半秒。发出声响者即为主体。没有人会听到自己的声响。</translation>
    </message>
    <message>
        <source>Listener</source>
        <translation>听者</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>声响</translation>
    </message>
    <message>
        <source>Countdown</source>
        <translation>倒计时</translation>
    </message>
    <message>
        <source>a countdown of %1 ends</source>
        <translation>%1 的倒计时结束</translation>
    </message>
    <message>
        <source>Counts from the moment a region trigger is added, and starts again if the trigger repeats. Anywhere else it counts from the start of the game.</source>
        <translation>从区域触发器加入时开始计时，若触发器重复则重新开始。在其他地方从游戏开始时计时。</translation>
    </message>
    <message>
        <source>Compare a variable</source>
        <translation>比较变量</translation>
    </message>
    <message>
        <source>%1 is %2 %3</source>
        <translation>%1 %2 %3</translation>
    </message>
    <message>
        <source>Tests a variable. The hero&apos;s attributes and items are variables too.</source>
        <translation>检测变量。主角的属性和物品也是变量。</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>No enemy buildings in a region</source>
        <translation>区域内没有敌方建筑</translation>
    </message>
    <message>
        <source>no enemy of %2 has a building in %1</source>
        <translation>%1 内没有 %2 的敌方建筑</translation>
    </message>
    <message>
        <source>An enemy is any other house that this one does not count as an ally.</source>
        <translation>敌人是指该作战方不视为盟友的任何其他作战方。</translation>
    </message>
    <message>
        <source>No enemies anywhere</source>
        <translation>任何地方都没有敌人</translation>
    </message>
    <message>
        <source>no enemy of %1 has a building or a unit</source>
        <translation>%1 的敌人没有任何建筑或单位</translation>
    </message>
    <message>
        <source>Looks at every floor. An enemy is any other house that this one does not count as an ally.</source>
        <translation>检查所有楼层。敌人是指该作战方不视为盟友的任何其他作战方。</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>已消失</translation>
    </message>
    <message>
        <source>%1 is gone</source>
        <translation>%1 已消失</translation>
    </message>
    <message>
        <source>No such object is on any floor: all were destroyed or removed, or none was made yet.</source>
        <translation>任何楼层都没有这样的对象：已全部被摧毁或移除，或尚未创建。</translation>
    </message>
    <message>
        <source>the hero</source>
        <translation>主角</translation>
    </message>
    <message>
        <source>the subject</source>
        <translation>主体</translation>
    </message>
    <message>
        <source>anyone</source>
        <translation>任何人</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>谁</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>House</source>
        <translation>作战方</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>楼层</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>格子</translation>
    </message>
    <message>
        <source>No action</source>
        <translation>无动作</translation>
    </message>
    <message>
        <source>Does nothing, and counts as having succeeded.</source>
        <translation>什么也不做，并视为成功。</translation>
    </message>
    <message>
        <source>Winner is</source>
        <translation>获胜方为</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 获胜</translation>
    </message>
    <message>
        <source>Naming the player&apos;s house wins the mission about two seconds later. Naming any other house, even an ally, loses it.</source>
        <translation>指定玩家的作战方，约两秒后任务获胜。指定其他任何作战方，即使是盟友，任务都会失败。</translation>
    </message>
    <message>
        <source>Loser is</source>
        <translation>失败方为</translation>
    </message>
    <message>
        <source>%1 loses</source>
        <translation>%1 失败</translation>
    </message>
    <message>
        <source>Naming the player&apos;s house loses the mission about two seconds later and cancels a win that is under way. Naming any other house wins it.</source>
        <translation>指定玩家的作战方，约两秒后任务失败，并取消进行中的胜利。指定其他任何作战方，任务获胜。</translation>
    </message>
    <message>
        <source>Begin production</source>
        <translation>开始生产</translation>
    </message>
    <message>
        <source>%1 begins production</source>
        <translation>%1 开始生产</translation>
    </message>
    <message>
        <source>That computer house starts to use its factories, to fill its teams and to rebuild its base.</source>
        <translation>该电脑作战方开始使用工厂、补足小队并重建基地。</translation>
    </message>
    <message>
        <source>Create team</source>
        <translation>组建小队</translation>
    </message>
    <message>
        <source>create team %1</source>
        <translation>组建小队 %1</translation>
    </message>
    <message>
        <source>Starts an empty team, which recruits units that are already on the map or get built. Its script begins once it is full. The team&apos;s maximum is ignored.</source>
        <translation>建立一支空的小队，招募地图上已有或新生产的单位。满员后脚本开始执行。不受小队数量上限的限制。</translation>
    </message>
    <message>
        <source>Disband teams</source>
        <translation>解散小队</translation>
    </message>
    <message>
        <source>disband %1</source>
        <translation>解散 %1</translation>
    </message>
    <message>
        <source>Breaks up every team of that type. The members stay alive and can be recruited again.</source>
        <translation>解散该类型的所有小队。成员仍然存活，可再次被招募。</translation>
    </message>
    <message>
        <source>All to hunt</source>
        <translation>全体搜猎</translation>
    </message>
    <message>
        <source>send all of %1 hunting</source>
        <translation>让 %1 全体搜猎</translation>
    </message>
    <message>
        <source>Every unit of that house leaves its team and seeks out enemies, harvesters included.</source>
        <translation>该作战方的所有单位（包括采矿车）都离开小队去搜寻敌人。</translation>
    </message>
    <message>
        <source>Reinforce</source>
        <translation>增援</translation>
    </message>
    <message>
        <source>reinforce with %1</source>
        <translation>派出援军 %1</translation>
    </message>
    <message>
        <source>Creates the team&apos;s members at the map edge nearest its origin and starts its script. Infantry come out of a building that stands at the origin. If nothing can be created, the action fails and the trigger tries again.</source>
        <translation>在离起点最近的地图边缘创建小队成员并开始执行脚本。若起点处有建筑，步兵会从中走出。若什么也无法创建，动作失败，触发器会重试。</translation>
    </message>
    <message>
        <source>Drop a flare</source>
        <translation>投放信号弹</translation>
    </message>
    <message>
        <source>drop a flare at %1</source>
        <translation>在 %1 投放信号弹</translation>
    </message>
    <message>
        <source>Lights signal smoke at the waypoint and reveals four cells around it.</source>
        <translation>在路径点点燃信号烟，并揭开周围四格。</translation>
    </message>
    <message>
        <source>Fire sale</source>
        <translation>全部变卖</translation>
    </message>
    <message>
        <source>%1 sells everything and attacks</source>
        <translation>%1 变卖一切并进攻</translation>
    </message>
    <message>
        <source>From now on that house sells each of its buildings and sends every unit hunting.</source>
        <translation>从此该作战方会卖掉每一座建筑，并派出所有单位搜猎。</translation>
    </message>
    <message>
        <source>Play a movie</source>
        <translation>播放影片</translation>
    </message>
    <message>
        <source>play movie %1</source>
        <translation>播放影片 %1</translation>
    </message>
    <message>
        <source>Plays the movie. The mission stands still until it is over.</source>
        <translation>播放影片。播放结束前任务暂停。</translation>
    </message>
    <message>
        <source>Movie</source>
        <translation>影片</translation>
    </message>
    <message>
        <source>Show a message</source>
        <translation>显示消息</translation>
    </message>
    <message>
        <source>show %1</source>
        <translation>显示 %1</translation>
    </message>
    <message>
        <source>Shows a line of TUTORIAL.INI for 36 seconds. A number that the player&apos;s copy of that file lacks can crash the game, so messages of your own are exported with the mission.</source>
        <translation>显示 TUTORIAL.INI 中的一行，持续 36 秒。若玩家的该文件中没有这个编号，游戏可能崩溃，因此你自己的消息会随任务一起导出。</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Destroy a trigger</source>
        <translation>销毁触发器</translation>
    </message>
    <message>
        <source>destroy trigger %1</source>
        <translation>销毁触发器 %1</translation>
    </message>
    <message>
        <source>Removes that trigger everywhere without running its actions. It never watches its events again, but it can still be forced, and new teams get a fresh copy.</source>
        <translation>在所有位置移除该触发器，且不执行其动作。它不再检测事件，但仍可被强制触发，新的小队也会得到新的副本。</translation>
    </message>
    <message>
        <source>Begin autocreate</source>
        <translation>开始自动组建</translation>
    </message>
    <message>
        <source>%1 begins to autocreate teams</source>
        <translation>%1 开始自动组建小队</translation>
    </message>
    <message>
        <source>From now on that house forms its autocreate teams at random, and no longer forms the others on its own.</source>
        <translation>从此该作战方会随机组建其自动组建小队，且不再自行组建其他小队。</translation>
    </message>
    <message>
        <source>Unused action</source>
        <translation>未使用的动作</translation>
    </message>
    <message>
        <source>do nothing (unused action)</source>
        <translation>什么也不做（未使用的动作）</translation>
    </message>
    <message>
        <source>The game has a number for this action, but does nothing with it.</source>
        <translation>游戏为此动作保留了编号，但不会执行任何操作。</translation>
    </message>
    <message>
        <source>Allow win</source>
        <translation>允许获胜</translation>
    </message>
    <message>
        <source>allow the win</source>
        <translation>允许获胜</translation>
    </message>
    <message>
        <source>Holds back any win until this trigger is spent or destroyed; it does not win by itself. The player must own the trigger. Make it the first action: as the second, it holds the win back for good.</source>
        <translation>在此触发器用掉或被销毁之前阻止任何胜利；它本身不会带来胜利。触发器必须归玩家所有。请把它放在第一个动作：放在第二个会永远阻止胜利。</translation>
    </message>
    <message>
        <source>Reveal the map</source>
        <translation>揭开地图</translation>
    </message>
    <message>
        <source>reveal the whole map</source>
        <translation>揭开整张地图</translation>
    </message>
    <message>
        <source>Lifts the shroud from the whole map, which discovers everything on it.</source>
        <translation>揭开整张地图的黑幕，地图上的一切都会被发现。</translation>
    </message>
    <message>
        <source>Reveal around a waypoint</source>
        <translation>揭开路径点周围</translation>
    </message>
    <message>
        <source>reveal around %1</source>
        <translation>揭开 %1 周围</translation>
    </message>
    <message>
        <source>Lifts the shroud within ten cells of the waypoint, provided that it lies in the playable area.</source>
        <translation>揭开路径点周围十格内的黑幕，前提是它位于可玩区域内。</translation>
    </message>
    <message>
        <source>Reveal a zone</source>
        <translation>揭开连通区</translation>
    </message>
    <message>
        <source>reveal the zone of %1</source>
        <translation>揭开 %1 所在的连通区</translation>
    </message>
    <message>
        <source>Lifts the shroud from all ground that a tank could reach from the waypoint. On impassable ground it reveals every impassable cell instead.</source>
        <translation>揭开坦克从该路径点能到达的所有地面的黑幕。若路径点位于不可通行的地面，则改为揭开所有不可通行的格子。</translation>
    </message>
    <message>
        <source>Play a sound</source>
        <translation>播放音效</translation>
    </message>
    <message>
        <source>play sound %1</source>
        <translation>播放音效 %1</translation>
    </message>
    <message>
        <source>Plays a sound effect, equally loud wherever the player is looking.</source>
        <translation>播放音效，无论玩家看向何处，音量都相同。</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>音效</translation>
    </message>
    <message>
        <source>Play music</source>
        <translation>播放音乐</translation>
    </message>
    <message>
        <source>play music %1</source>
        <translation>播放音乐 %1</translation>
    </message>
    <message>
        <source>Makes this the next piece of music.</source>
        <translation>将其设为下一首音乐。</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音乐</translation>
    </message>
    <message>
        <source>Play speech</source>
        <translation>播放语音</translation>
    </message>
    <message>
        <source>announce %1</source>
        <translation>播报 %1</translation>
    </message>
    <message>
        <source>The announcer speaks this line.</source>
        <translation>播报员说出这句话。</translation>
    </message>
    <message>
        <source>Speech</source>
        <translation>语音</translation>
    </message>
    <message>
        <source>Force a trigger</source>
        <translation>强制触发</translation>
    </message>
    <message>
        <source>force trigger %1</source>
        <translation>强制触发 %1</translation>
    </message>
    <message>
        <source>Runs that trigger&apos;s actions now, whatever its events say, even if it is spent or destroyed. Triggers that force each other in a circle crash the game.</source>
        <translation>立即执行该触发器的动作，不论其事件是否成立，即使它已用掉或被销毁。互相循环强制的触发器会使游戏崩溃。</translation>
    </message>
    <message>
        <source>Start the timer</source>
        <translation>启动计时器</translation>
    </message>
    <message>
        <source>start the mission timer</source>
        <translation>启动任务计时器</translation>
    </message>
    <message>
        <source>Lets the mission timer run on from where it stands. If that is zero, it expires at once.</source>
        <translation>让任务计时器从当前值继续走。若当前为零，则立即到时。</translation>
    </message>
    <message>
        <source>Stop the timer</source>
        <translation>停止计时器</translation>
    </message>
    <message>
        <source>stop the mission timer</source>
        <translation>停止任务计时器</translation>
    </message>
    <message>
        <source>Pauses the mission timer, which keeps the time that is left.</source>
        <translation>暂停任务计时器，剩余时间保持不变。</translation>
    </message>
    <message>
        <source>Extend the timer</source>
        <translation>延长计时器</translation>
    </message>
    <message>
        <source>add %1 to the mission timer</source>
        <translation>将任务计时器增加 %1</translation>
    </message>
    <message>
        <source>Adds time to the mission timer, and starts it if it was stopped.</source>
        <translation>为任务计时器增加时间；若已停止则将其启动。</translation>
    </message>
    <message>
        <source>Shorten the timer</source>
        <translation>缩短计时器</translation>
    </message>
    <message>
        <source>take %1 off the mission timer</source>
        <translation>将任务计时器减少 %1</translation>
    </message>
    <message>
        <source>Takes time off the mission timer, down to zero at most, and starts it if it was stopped.</source>
        <translation>减少任务计时器的时间，最多减到零；若已停止则将其启动。</translation>
    </message>
    <message>
        <source>Set the timer</source>
        <translation>设置计时器</translation>
    </message>
    <message>
        <source>set the mission timer to %1</source>
        <translation>将任务计时器设为 %1</translation>
    </message>
    <message>
        <source>Shows a countdown from this time and starts it. Nothing happens at zero unless a trigger waits for that.</source>
        <translation>显示并启动从该时间开始的倒计时。除非有触发器在等待，否则归零时什么也不会发生。</translation>
    </message>
    <message>
        <source>Set a global</source>
        <translation>设置全局变量</translation>
    </message>
    <message>
        <source>set %1</source>
        <translation>设置 %1</translation>
    </message>
    <message>
        <source>Sets one of the on-or-off values that all triggers share. Triggers further down the list see it in the same frame, earlier ones in the next.</source>
        <translation>打开所有触发器共享的某个开关量。列表中靠后的触发器在同一帧看到它，靠前的在下一帧看到。</translation>
    </message>
    <message>
        <source>Clear a global</source>
        <translation>清除全局变量</translation>
    </message>
    <message>
        <source>clear %1</source>
        <translation>清除 %1</translation>
    </message>
    <message>
        <source>Clears one of the on-or-off values that all triggers share.</source>
        <translation>关闭所有触发器共享的某个开关量。</translation>
    </message>
    <message>
        <source>Automatic base building</source>
        <translation>自动建造基地</translation>
    </message>
    <message>
        <source>turn base building %1</source>
        <translation>%1 自动建造基地</translation>
    </message>
    <message>
        <source>Lets the trigger&apos;s owner plan and build a base as in a skirmish. Turning it on also begins production and autocreate, and turning it off does not end those.</source>
        <translation>让触发器的所有者像遭遇战中那样规划并建造基地。开启时还会开始生产和自动组建，而关闭时不会终止这两项。</translation>
    </message>
    <message>
        <source>Grow the shroud</source>
        <translation>黑幕扩散</translation>
    </message>
    <message>
        <source>grow the shroud</source>
        <translation>让黑幕扩散</translation>
    </message>
    <message>
        <source>The shroud creeps back by one cell, except where the player&apos;s objects can see.</source>
        <translation>黑幕向内蔓延一格，玩家的对象看得见的地方除外。</translation>
    </message>
    <message>
        <source>Destroy attached objects</source>
        <translation>摧毁附着的对象</translation>
    </message>
    <message>
        <source>destroy what is attached</source>
        <translation>摧毁附着的对象</translation>
    </message>
    <message>
        <source>Kills the tagged objects, ships excepted, and damages a bridge under the cell. On an entry it kills the visitor too. When no object set the trigger off, it works but counts as failed, so the trigger can fire again.</source>
        <translation>消灭被标记的对象（舰船除外），并损坏格子下的桥梁。由进入事件引发时，进入者也会被消灭。若触发器不是由对象引发的，动作会生效但算作失败，因此触发器可能再次触发。</translation>
    </message>
    <message>
        <source>Give a special weapon once</source>
        <translation>给予一次性特殊武器</translation>
    </message>
    <message>
        <source>give the owner one use of %1</source>
        <translation>给所有者一次 %1</translation>
    </message>
    <message>
        <source>The trigger&apos;s owner gets this weapon for a single use. It has to charge first.</source>
        <translation>触发器的所有者获得该武器，仅可使用一次，且需先充能。</translation>
    </message>
    <message>
        <source>Give a special weapon for good</source>
        <translation>永久给予特殊武器</translation>
    </message>
    <message>
        <source>give the owner %1 for good</source>
        <translation>永久给予所有者 %1</translation>
    </message>
    <message>
        <source>Preferred target</source>
        <translation>优先目标</translation>
    </message>
    <message>
        <source>prefer %1 as targets</source>
        <translation>优先以 %1 为目标</translation>
    </message>
    <message>
        <source>The game notes this for the trigger&apos;s owner and never looks at it again, so it has no effect.</source>
        <translation>游戏会为触发器的所有者记下此项，但之后从不读取，因此没有效果。</translation>
    </message>
    <message>
        <source>Launch nuclear missiles</source>
        <translation>发射核弹</translation>
    </message>
    <message>
        <source>launch the nuclear missiles</source>
        <translation>发射核弹</translation>
    </message>
    <message>
        <source>Every missile silo on the map fires, whoever owns it. The missiles come down only for a house whose tech level is above 10.</source>
        <translation>地图上所有导弹发射井都会发射，不论归谁所有。只有科技等级高于 10 的作战方，其导弹才会落下。</translation>
    </message>
    <message>
        <source>No event</source>
        <translation>无事件</translation>
    </message>
    <message>
        <source>never</source>
        <translation>永不</translation>
    </message>
    <message>
        <source>Entered by</source>
        <translation>有单位进入</translation>
    </message>
    <message>
        <source>%1 enters</source>
        <translation>%1 进入</translation>
    </message>
    <message>
        <source>A ground unit or ship of exactly that house finishes a move into a tagged cell, or its engineer or thief enters a tagged building. Allies, aircraft and cloaked units do not count. The entry is remembered until the trigger fires.</source>
        <translation>恰好属于该作战方的地面单位或舰船走完一步进入被标记的格子，或其工程师、窃贼进入被标记的建筑。盟友、飞行器和隐形单位不算。触发器触发前会一直记住这次进入。</translation>
    </message>
    <message>
        <source>Spied on</source>
        <translation>被间谍潜入</translation>
    </message>
    <message>
        <source>a spy gets in</source>
        <translation>间谍潜入</translation>
    </message>
    <message>
        <source>A spy of any house enters a tagged building. It is not remembered, and it is always true when paired with an event that watches a house.</source>
        <translation>任意作战方的间谍进入被标记的建筑。不会被记住；与检测作战方的事件搭配时始终成立。</translation>
    </message>
    <message>
        <source>House was robbed</source>
        <translation>作战方遭窃</translation>
    </message>
    <message>
        <source>%1 has been robbed</source>
        <translation>%1 已遭窃</translation>
    </message>
    <message>
        <source>That house has at some time lost money to a thief or a building to an engineer. Name the victim here, not the thief.</source>
        <translation>该作战方曾被窃贼偷走资金，或被工程师夺走建筑。此处应指定受害方，而非窃贼。</translation>
    </message>
    <message>
        <source>Discovered by the player</source>
        <translation>被玩家发现</translation>
    </message>
    <message>
        <source>the player discovers it</source>
        <translation>玩家发现它</translation>
    </message>
    <message>
        <source>The player sees a tagged object for the first time. An object that is in sight from the start sends this only when it is killed, and cells never do.</source>
        <translation>玩家首次看到被标记的对象。一开始就在视野中的对象只在被消灭时才发出此事件，格子则从不发出。</translation>
    </message>
    <message>
        <source>House discovered</source>
        <translation>作战方被发现</translation>
    </message>
    <message>
        <source>the player has seen %1</source>
        <translation>玩家已看到 %1</translation>
    </message>
    <message>
        <source>The player has seen any object of that house, at the start or later. It is never true of the player&apos;s own house.</source>
        <translation>玩家在开局或之后看到过该作战方的任一对象。对玩家自己的作战方永远不成立。</translation>
    </message>
    <message>
        <source>Attacked</source>
        <translation>遭到攻击</translation>
    </message>
    <message>
        <source>it is attacked</source>
        <translation>它遭到攻击</translation>
    </message>
    <message>
        <source>A tagged object is hurt or killed by any attacker, friends included. It is not remembered, and it is always true when paired with an event that watches a house.</source>
        <translation>被标记的对象被任何攻击者（包括友军）击伤或消灭。不会被记住；与检测作战方的事件搭配时始终成立。</translation>
    </message>
    <message>
        <source>it is destroyed</source>
        <translation>它被摧毁</translation>
    </message>
    <message>
        <source>A tagged object dies, is sold or is captured. Leaving the map does not count. To wait for every tagged object, let the trigger repeat as “Once, after all”.</source>
        <translation>被标记的对象死亡、被出售或被占领。离开地图不算。若要等待所有被标记的对象，请把重复方式设为“全部发生后一次”。</translation>
    </message>
    <message>
        <source>Any event</source>
        <translation>任意事件</translation>
    </message>
    <message>
        <source>anything happens</source>
        <translation>发生任何事</translation>
    </message>
    <message>
        <source>Is always true, so on its own it fires the trigger in the very first frame.</source>
        <translation>始终成立，因此单独使用时会在第一帧就触发。</translation>
    </message>
    <message>
        <source>All units destroyed</source>
        <translation>单位全部被摧毁</translation>
    </message>
    <message>
        <source>%1 has no units left</source>
        <translation>%1 已没有单位</translation>
    </message>
    <message>
        <source>That house has no vehicle or soldier on the map. Ships, aircraft, passengers and reinforcements still outside the edge do not count as left.</source>
        <translation>该作战方在地图上没有载具或士兵。舰船、飞行器、乘客以及仍在边缘之外的援军不计入。</translation>
    </message>
    <message>
        <source>All buildings destroyed</source>
        <translation>建筑全部被摧毁</translation>
    </message>
    <message>
        <source>%1 has no buildings left</source>
        <translation>%1 已没有建筑</translation>
    </message>
    <message>
        <source>That house has no building on the map. Walls, mines, fakes and civilian buildings do not count, nor do the player&apos;s own until they have been revealed.</source>
        <translation>该作战方在地图上没有建筑。围墙、地雷、假建筑和民用建筑不计入；玩家自己的建筑在被揭开前也不计入。</translation>
    </message>
    <message>
        <source>Everything destroyed</source>
        <translation>全部被摧毁</translation>
    </message>
    <message>
        <source>%1 has nothing left</source>
        <translation>%1 已一无所有</translation>
    </message>
    <message>
        <source>That house has no building, vehicle, soldier or ship on the map. Aircraft and passengers do not count, so it is also true while the last soldier sits in a transport helicopter.</source>
        <translation>该作战方在地图上没有建筑、载具、士兵或舰船。飞行器和乘客不计入，因此最后一名士兵坐在运输直升机里时也会成立。</translation>
    </message>
    <message>
        <source>Credits reached</source>
        <translation>资金达到</translation>
    </message>
    <message>
        <source>the owner has %1 credits</source>
        <translation>所有者拥有 %1 资金</translation>
    </message>
    <message>
        <source>The trigger&apos;s owner has at least this much in cash and stored ore together. The number is plain credits, not hundreds.</source>
        <translation>触发器的所有者的现金与所存矿石之和至少达到此数。这里是实际资金，不以百为单位。</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>资金</translation>
    </message>
    <message>
        <source>Elapsed time</source>
        <translation>经过时间</translation>
    </message>
    <message>
        <source>%1 has passed</source>
        <translation>已过 %1</translation>
    </message>
    <message>
        <source>This long has passed since the mission began, or since a repeating trigger last fired. It does not wait for the other event, with one exception: as the first event, it starts again whenever a global in the second changes.</source>
        <translation>自任务开始，或自重复触发器上次触发以来，已过去这么久。它不会等待另一个事件，只有一个例外：作为第一个事件时，第二个事件中的全局变量每次变化都会让它重新计时。</translation>
    </message>
    <message>
        <source>Mission timer expired</source>
        <translation>任务计时器到时</translation>
    </message>
    <message>
        <source>the mission timer runs out</source>
        <translation>任务计时器到时</translation>
    </message>
    <message>
        <source>The countdown on the player&apos;s screen is running and has reached zero. This lasts one frame and is not remembered.</source>
        <translation>玩家屏幕上的倒计时正在运行且已归零。只持续一帧，不会被记住。</translation>
    </message>
    <message>
        <source>Buildings lost</source>
        <translation>损失建筑</translation>
    </message>
    <message>
        <source>the owner&apos;s lost buildings reach %1</source>
        <translation>所有者损失的建筑达到 %1</translation>
    </message>
    <message>
        <source>The trigger&apos;s owner has lost at least this many buildings. Captured ones count; sold ones, barrels and mines do not.</source>
        <translation>触发器的所有者至少损失了这么多建筑。被占领的计入；被出售的、油桶和地雷不计入。</translation>
    </message>
    <message>
        <source>Units lost</source>
        <translation>损失单位</translation>
    </message>
    <message>
        <source>the owner&apos;s lost units reach %1</source>
        <translation>所有者损失的单位达到 %1</translation>
    </message>
    <message>
        <source>The trigger&apos;s owner has lost at least this many vehicles, soldiers, ships and aircraft in all.</source>
        <translation>触发器的所有者损失的载具、士兵、舰船和飞行器总计至少达到此数。</translation>
    </message>
    <message>
        <source>No factories left</source>
        <translation>已无工厂</translation>
    </message>
    <message>
        <source>the owner has no factories left</source>
        <translation>所有者已没有工厂</translation>
    </message>
    <message>
        <source>The trigger&apos;s owner has no construction yard, war factory, barracks or airfield. Naval yards, helipads and kennels are not looked at.</source>
        <translation>触发器的所有者没有建造厂、战车工厂、兵营或机场。船坞、直升机坪和军犬窝不在检查之列。</translation>
    </message>
    <message>
        <source>Civilian evacuated</source>
        <translation>平民已撤离</translation>
    </message>
    <message>
        <source>a civilian has been evacuated</source>
        <translation>有平民已撤离</translation>
    </message>
    <message>
        <source>A civilian of the trigger&apos;s owner has been flown off the map. Tanya counts when the scenario&apos;s settings say so.</source>
        <translation>触发器的所有者有一名平民被空运出地图。若场景设置允许，谭雅也算。</translation>
    </message>
    <message>
        <source>Building built</source>
        <translation>建成建筑</translation>
    </message>
    <message>
        <source>the owner builds %1</source>
        <translation>所有者造出 %1</translation>
    </message>
    <message>
        <source>The latest building of the trigger&apos;s owner is of this type. Deploying counts, and so does the player&apos;s first sight of one. It is remembered until the trigger fires.</source>
        <translation>触发器的所有者最新的建筑是此类型。展开也算，玩家首次看到某座建筑也算。触发器触发前会一直记住。</translation>
    </message>
    <message>
        <source>Vehicle built</source>
        <translation>造出载具</translation>
    </message>
    <message>
        <source>The latest vehicle that the trigger&apos;s owner produced is of this type. It is remembered until the trigger fires.</source>
        <translation>触发器的所有者最新生产的载具是此类型。触发器触发前会一直记住。</translation>
    </message>
    <message>
        <source>Infantry trained</source>
        <translation>训练出步兵</translation>
    </message>
    <message>
        <source>the owner trains %1</source>
        <translation>所有者训练出 %1</translation>
    </message>
    <message>
        <source>The latest soldier that the trigger&apos;s owner trained is of this type. It is remembered until the trigger fires.</source>
        <translation>触发器的所有者最新训练的士兵是此类型。触发器触发前会一直记住。</translation>
    </message>
    <message>
        <source>Aircraft built</source>
        <translation>造出飞行器</translation>
    </message>
    <message>
        <source>The latest aircraft that the trigger&apos;s owner produced is of this type. It is remembered until the trigger fires.</source>
        <translation>触发器的所有者最新生产的飞行器是此类型。触发器触发前会一直记住。</translation>
    </message>
    <message>
        <source>Team leaves the map</source>
        <translation>小队离开地图</translation>
    </message>
    <message>
        <source>%1 leaves the map</source>
        <translation>%1 离开地图</translation>
    </message>
    <message>
        <source>A team of that type has no members left and at least one of them went off the map. A team with infantry also sets this off by being wiped out or by boarding a transport.</source>
        <translation>该类型的某支小队已没有成员，且至少有一名成员离开了地图。含步兵的小队被全歼或登上运输工具时也会引发此事件。</translation>
    </message>
    <message>
        <source>Zone entered by</source>
        <translation>进入连通区</translation>
    </message>
    <message>
        <source>%1 enters the zone</source>
        <translation>%1 进入连通区</translation>
    </message>
    <message>
        <source>A unit of that house finishes a move anywhere from which it could drive, walk or sail to the trigger&apos;s last tagged cell. It is remembered until the trigger fires.</source>
        <translation>该作战方的单位走完一步后，所在位置能够行驶、步行或航行到触发器最后标记的格子。触发器触发前会一直记住。</translation>
    </message>
    <message>
        <source>Row crossed by</source>
        <translation>越过横线</translation>
    </message>
    <message>
        <source>%1 crosses the row</source>
        <translation>%1 越过横线</translation>
    </message>
    <message>
        <source>A ground unit or ship of that house arrives anywhere in the west-to-east line through a tagged cell. It is remembered until the trigger fires.</source>
        <translation>该作战方的地面单位或舰船到达穿过被标记格子的东西向直线上的任意位置。触发器触发前会一直记住。</translation>
    </message>
    <message>
        <source>Column crossed by</source>
        <translation>越过竖线</translation>
    </message>
    <message>
        <source>%1 crosses the column</source>
        <translation>%1 越过竖线</translation>
    </message>
    <message>
        <source>A ground unit or ship of that house arrives anywhere in the north-to-south line through a tagged cell. It is remembered until the trigger fires.</source>
        <translation>该作战方的地面单位或舰船到达穿过被标记格子的南北向直线上的任意位置。触发器触发前会一直记住。</translation>
    </message>
    <message>
        <source>Global is set</source>
        <translation>全局变量已设置</translation>
    </message>
    <message>
        <source>%1 is set</source>
        <translation>%1 已设置</translation>
    </message>
    <message>
        <source>That global is set at this moment. As the second event, each change of the global makes the first event forget what it saw and restart its time.</source>
        <translation>该全局变量此刻处于设置状态。作为第二个事件时，它的每次变化都会让第一个事件忘掉已发生的事并重新计时。</translation>
    </message>
    <message>
        <source>Global is clear</source>
        <translation>全局变量已清除</translation>
    </message>
    <message>
        <source>%1 is clear</source>
        <translation>%1 已清除</translation>
    </message>
    <message>
        <source>That global is clear at this moment, as all are at the start. As the second event, each change of the global makes the first event forget what it saw and restart its time.</source>
        <translation>该全局变量此刻处于清除状态，开局时全部如此。作为第二个事件时，它的每次变化都会让第一个事件忘掉已发生的事并重新计时。</translation>
    </message>
    <message>
        <source>All fakes destroyed</source>
        <translation>假建筑全部被摧毁</translation>
    </message>
    <message>
        <source>all fakes are destroyed</source>
        <translation>假建筑全部被摧毁</translation>
    </message>
    <message>
        <source>The game does not carry out this test: it is true from the first frame, however many fake buildings stand.</source>
        <translation>游戏并不执行此项检测：无论还有多少假建筑，它从第一帧起就成立。</translation>
    </message>
    <message>
        <source>Low power</source>
        <translation>电力不足</translation>
    </message>
    <message>
        <source>%1 is low on power</source>
        <translation>%1 电力不足</translation>
    </message>
    <message>
        <source>That house&apos;s buildings need more power than its plants give. Damaged plants give less.</source>
        <translation>该作战方的建筑所需电力超过电厂的供给。受损的电厂供电更少。</translation>
    </message>
    <message>
        <source>All bridges destroyed</source>
        <translation>桥梁全部被摧毁</translation>
    </message>
    <message>
        <source>all bridges are down</source>
        <translation>所有桥梁都已倒塌</translation>
    </message>
    <message>
        <source>No counted bridge is left, which is true at once on a map without any. A long bridge counts as down only when its first end falls.</source>
        <translation>已没有计入的桥梁；在没有桥梁的地图上立即成立。长桥只有在其起始端倒塌时才算倒塌。</translation>
    </message>
    <message>
        <source>Building exists</source>
        <translation>存在建筑</translation>
    </message>
    <message>
        <source>the owner has %1</source>
        <translation>所有者拥有 %1</translation>
    </message>
    <message>
        <source>The trigger&apos;s owner has a building of this type on the map. It works for base buildings only: fakes, walls and civilian buildings are mistaken for other types.</source>
        <translation>触发器的所有者在地图上有此类型的建筑。仅对基地建筑有效：假建筑、围墙和民用建筑会被误认作其他类型。</translation>
    </message>
    <message>
        <source>off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>on</source>
        <translation>开启</translation>
    </message>
    <message>
        <source>sonar pulse</source>
        <translation>声呐脉冲</translation>
    </message>
    <message>
        <source>nuclear bomb</source>
        <translation>核弹</translation>
    </message>
    <message>
        <source>chronoshift</source>
        <translation>超时空传送</translation>
    </message>
    <message>
        <source>parabombs</source>
        <translation>伞投炸弹</translation>
    </message>
    <message>
        <source>paratroopers</source>
        <translation>伞兵</translation>
    </message>
    <message>
        <source>spy plane</source>
        <translation>侦察机</translation>
    </message>
    <message>
        <source>iron curtain</source>
        <translation>铁幕</translation>
    </message>
    <message>
        <source>GPS satellite</source>
        <translation>GPS 卫星</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>anything</source>
        <translation>任何目标</translation>
    </message>
    <message>
        <source>buildings</source>
        <translation>建筑</translation>
    </message>
    <message>
        <source>harvesters</source>
        <translation>采矿车</translation>
    </message>
    <message>
        <source>infantry</source>
        <translation>步兵</translation>
    </message>
    <message>
        <source>vehicles</source>
        <translation>载具</translation>
    </message>
    <message>
        <source>ships</source>
        <translation>舰船</translation>
    </message>
    <message>
        <source>factories</source>
        <translation>工厂</translation>
    </message>
    <message>
        <source>defences</source>
        <translation>防御设施</translation>
    </message>
    <message>
        <source>threats</source>
        <translation>威胁</translation>
    </message>
    <message>
        <source>power plants</source>
        <translation>电厂</translation>
    </message>
    <message>
        <source>fake buildings</source>
        <translation>假建筑</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>tight</source>
        <translation>紧密</translation>
    </message>
    <message>
        <source>loose</source>
        <translation>松散</translation>
    </message>
    <message>
        <source>wedge north</source>
        <translation>向北楔形</translation>
    </message>
    <message>
        <source>wedge east</source>
        <translation>向东楔形</translation>
    </message>
    <message>
        <source>wedge south</source>
        <translation>向南楔形</translation>
    </message>
    <message>
        <source>wedge west</source>
        <translation>向西楔形</translation>
    </message>
    <message>
        <source>line north to south</source>
        <translation>南北一字形</translation>
    </message>
    <message>
        <source>line east to west</source>
        <translation>东西一字形</translation>
    </message>
    <message>
        <source>Sleep</source>
        <translation>休眠</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Queued move</source>
        <translation>排队移动</translation>
    </message>
    <message>
        <source>Retreat</source>
        <translation>撤退</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>警戒</translation>
    </message>
    <message>
        <source>Sticky</source>
        <translation>固守</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>进入</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>占领</translation>
    </message>
    <message>
        <source>Harvest</source>
        <translation>采矿</translation>
    </message>
    <message>
        <source>Area guard</source>
        <translation>区域警戒</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Ambush</source>
        <translation>伏击</translation>
    </message>
    <message>
        <source>Hunt</source>
        <translation>搜猎</translation>
    </message>
    <message>
        <source>Unload</source>
        <translation>卸载</translation>
    </message>
    <message>
        <source>Sabotage</source>
        <translation>破坏</translation>
    </message>
    <message>
        <source>Construction</source>
        <translation>建造</translation>
    </message>
    <message>
        <source>Selling</source>
        <translation>出售</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修理</translation>
    </message>
    <message>
        <source>Rescue</source>
        <translation>救援</translation>
    </message>
    <message>
        <source>Missile</source>
        <translation>导弹</translation>
    </message>
    <message>
        <source>Harmless</source>
        <translation>无害</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>小队</translation>
    </message>
    <message>
        <source>Waypoint</source>
        <translation>路径点</translation>
    </message>
    <message>
        <source>Global</source>
        <translation>全局变量</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>武器</translation>
    </message>
    <message>
        <source>Formation</source>
        <translation>队形</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>attack %1</source>
        <translation>攻击 %1</translation>
    </message>
    <message>
        <source>The team goes for the best target of that kind on the map, then the next, until none is left. Armed ground leaders take most kinds to mean any enemy, and “ships” finds nothing.</source>
        <translation>小队攻击地图上该类别的最佳目标，再攻击下一个，直到全部消灭。有武装的地面队长会把多数类别当作任意敌人，而“舰船”找不到任何目标。</translation>
    </message>
    <message>
        <source>Attack a waypoint</source>
        <translation>攻击路径点</translation>
    </message>
    <message>
        <source>Attacks the object or bridge on that cell, and moves on at once if there is none. Aircraft attack the ground there, and a Badger drops its paratroopers.</source>
        <translation>攻击该格子上的对象或桥梁；若没有则立即继续。飞行器会攻击那里的地面，獾式轰炸机会空投伞兵。</translation>
    </message>
    <message>
        <source>Change formation</source>
        <translation>改变队形</translation>
    </message>
    <message>
        <source>take formation: %1</source>
        <translation>采用队形：%1</translation>
    </message>
    <message>
        <source>Sets how the members line up in later moves. In formation, all travel at the pace of the slowest.</source>
        <translation>设定成员在之后的移动中如何列队。保持队形时，全队以最慢者的速度行进。</translation>
    </message>
    <message>
        <source>Move to a waypoint</source>
        <translation>移动到路径点</translation>
    </message>
    <message>
        <source>move to %1</source>
        <translation>移动到 %1</translation>
    </message>
    <message>
        <source>Goes to the waypoint and waits until every member is there, for ever if it cannot be reached. A waypoint outside the playable area takes the team off the map.</source>
        <translation>前往路径点并等待所有成员到齐；若无法到达则永远等待。位于可玩区域之外的路径点会把小队带离地图。</translation>
    </message>
    <message>
        <source>Move to a cell</source>
        <translation>移动到格子</translation>
    </message>
    <message>
        <source>Goes to that very cell without using up a waypoint. It does not settle for a cell nearby, and cannot lead off the map.</source>
        <translation>前往这个格子本身，不占用路径点。它不会改去附近的格子，也不能带小队离开地图。</translation>
    </message>
    <message>
        <source>guard for %1</source>
        <translation>警戒 %1</translation>
    </message>
    <message>
        <source>The members gather and stand guard for this long.</source>
        <translation>成员集合并警戒这么长时间。</translation>
    </message>
    <message>
        <source>Jump to a step</source>
        <translation>跳转到步骤</translation>
    </message>
    <message>
        <source>jump to %1</source>
        <translation>跳转到 %1</translation>
    </message>
    <message>
        <source>Carries on from that step, which makes a loop. A jump past the last step ends the team.</source>
        <translation>从该步骤继续，从而形成循环。跳到最后一步之后会结束小队。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Attack a target code</source>
        <translation>攻击目标代码</translation>
    </message>
    <message>
        <source>attack target code %1</source>
        <translation>攻击目标代码 %1</translation>
    </message>
    <message>
        <source>The game uses this step for teams of its own making. In a mission the number is normally read as a kind of target, as in Attack.</source>
        <translation>游戏把此步骤用于它自己创建的小队。在任务中，这个数字通常被当作目标类别，与“攻击”相同。</translation>
    </message>
    <message>
        <source>unload</source>
        <translation>卸载</translation>
    </message>
    <message>
        <source>Transports let their passengers out where they stand, and minelayers lay a mine. A ship or aircraft that brought reinforcements then leaves the map.</source>
        <translation>运输工具就地放下乘客，布雷车布下地雷。运来援军的舰船或飞行器随后离开地图。</translation>
    </message>
    <message>
        <source>Deploy</source>
        <translation>展开</translation>
    </message>
    <message>
        <source>deploy</source>
        <translation>展开</translation>
    </message>
    <message>
        <source>Construction vehicles unfold into a yard, and minelayers lay a mine.</source>
        <translation>基地车展开为建造厂，布雷车布下地雷。</translation>
    </message>
    <message>
        <source>Follow friends</source>
        <translation>跟随友军</translation>
    </message>
    <message>
        <source>follow the nearest friend</source>
        <translation>跟随最近的友军</translation>
    </message>
    <message>
        <source>Goes to the nearest friendly unit outside the team. To keep following, jump back to this step.</source>
        <translation>前往小队之外最近的友方单位。若要持续跟随，请跳回此步骤。</translation>
    </message>
    <message>
        <source>Give a standing order</source>
        <translation>下达常驻命令</translation>
    </message>
    <message>
        <source>take the order %1</source>
        <translation>执行命令：%1</translation>
    </message>
    <message>
        <source>Gives the members this order. The step never ends, so nothing after it runs.</source>
        <translation>向成员下达此命令。该步骤永不结束，因此其后的步骤都不会执行。</translation>
    </message>
    <message>
        <source>Sets a global and goes straight on, which lets a trigger know how far the team has come.</source>
        <translation>设置一个全局变量并立即继续，让触发器得知小队的进度。</translation>
    </message>
    <message>
        <source>Become invulnerable</source>
        <translation>变为无敌</translation>
    </message>
    <message>
        <source>become invulnerable</source>
        <translation>变为无敌</translation>
    </message>
    <message>
        <source>Puts every member under the Iron Curtain, for 45 seconds with the stock rules.</source>
        <translation>让每名成员获得铁幕保护，按原版规则持续 45 秒。</translation>
    </message>
    <message>
        <source>Board the transport</source>
        <translation>登上运输工具</translation>
    </message>
    <message>
        <source>board the transport</source>
        <translation>登上运输工具</translation>
    </message>
    <message>
        <source>The members get into the team&apos;s transport one by one. Whoever is aboard no longer belongs to the team.</source>
        <translation>成员逐个登上小队的运输工具。登上后便不再属于该小队。</translation>
    </message>
    <message>
        <source>Infiltrate</source>
        <translation>潜入</translation>
    </message>
    <message>
        <source>infiltrate %1</source>
        <translation>潜入 %1</translation>
    </message>
    <message>
        <source>Spies enter the building on that cell and other members attack it. Without a building, Chrono tanks teleport there and anyone else waits for ever.</source>
        <translation>间谍进入该格子上的建筑，其他成员则攻击它。若没有建筑，超时空坦克会传送过去，其他成员则永远等待。</translation>
    </message>
    <message>
        <source>Patrol to a waypoint</source>
        <translation>巡逻到路径点</translation>
    </message>
    <message>
        <source>patrol to %1</source>
        <translation>巡逻到 %1</translation>
    </message>
    <message>
        <source>Goes to the waypoint, stopping to fight any enemy that comes within the leader&apos;s range.</source>
        <translation>前往路径点，途中遇到进入队长射程的敌人就停下交战。</translation>
    </message>
    <message>
        <source>(deleted)</source>
        <translation>（已删除）</translation>
    </message>
    <message>
        <source>no house</source>
        <translation>无作战方</translation>
    </message>
    <message>
        <source>type %1</source>
        <translation>类型 %1</translation>
    </message>
    <message>
        <source>unknown condition %1 holds</source>
        <translation>未知条件 %1 成立</translation>
    </message>
    <message>
        <source>do unknown step %1</source>
        <translation>执行未知步骤 %1</translation>
    </message>
    <message>
        <source>do unknown action %1</source>
        <translation>执行未知动作 %1</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 与 %2</translation>
    </message>
    <message>
        <source>the scenario</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>cell %1,%2</source>
        <translation>格子 %1,%2</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1（缺失）</translation>
    </message>
    <message>
        <source>No members</source>
        <translation>没有成员</translation>
    </message>
    <message>
        <source>Sound length</source>
        <translation>声音长度</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>wait %1</source>
        <translation>等待 %1</translation>
    </message>
    <message>
        <source>Pauses the briefing.</source>
        <translation>暂停简报。</translation>
    </message>
    <message>
        <source>Play WAV</source>
        <translation>播放声音</translation>
    </message>
    <message>
        <source>play %1 (%2)</source>
        <translation>播放 %1（%2）</translation>
    </message>
    <message>
        <source>Plays a sound during the briefing.</source>
        <translation>在简报中播放声音。</translation>
    </message>
    <message>
        <source>Text message</source>
        <translation>文字消息</translation>
    </message>
    <message>
        <source>show %1 for %2</source>
        <translation>显示 %1，持续 %2</translation>
    </message>
    <message>
        <source>Shows text during the briefing.</source>
        <translation>在简报中显示文字。</translation>
    </message>
    <message>
        <source>Mission objectives</source>
        <translation>任务目标</translation>
    </message>
    <message>
        <source>set the objectives to %1</source>
        <translation>把任务目标设为 %1</translation>
    </message>
    <message>
        <source>Shows the objectives beside the briefing.</source>
        <translation>在简报旁显示任务目标。</translation>
    </message>
    <message>
        <source>Show portrait</source>
        <translation>显示头像</translation>
    </message>
    <message>
        <source>show %1 in slot %2</source>
        <translation>在头像槽 %2 显示 %1</translation>
    </message>
    <message>
        <source>Puts a portrait into one of four slots.</source>
        <translation>把头像放入四个头像槽之一。</translation>
    </message>
    <message>
        <source>Hide portrait</source>
        <translation>隐藏头像</translation>
    </message>
    <message>
        <source>empty slot %1</source>
        <translation>清空头像槽 %1</translation>
    </message>
    <message>
        <source>Takes the portrait out of a slot.</source>
        <translation>把头像从头像槽中移走。</translation>
    </message>
    <message>
        <source>Speaking portrait</source>
        <translation>说话的头像</translation>
    </message>
    <message>
        <source>let slot %1 talk for %2</source>
        <translation>让头像槽 %1 说话 %2</translation>
    </message>
    <message>
        <source>Animates the portrait in a slot.</source>
        <translation>让头像槽中的头像动起来。</translation>
    </message>
    <message>
        <source>Transmission</source>
        <translation>通讯</translation>
    </message>
    <message>
        <source>transmit %1 from slot %2 with sound %5 of %6, time: %3 %4</source>
        <translation>从头像槽 %2 发送 %1，声音 %5 长 %6，时间：%3 %4</translation>
    </message>
    <message>
        <source>Shows text, plays a sound and animates a portrait together.</source>
        <translation>同时显示文字、播放声音并让头像说话。</translation>
    </message>
    <message>
        <source>Allow skipping</source>
        <translation>允许跳过</translation>
    </message>
    <message>
        <source>allow skipping</source>
        <translation>允许跳过</translation>
    </message>
    <message>
        <source>Offers the button that skips the tutorial.</source>
        <translation>提供跳过教程的按钮。</translation>
    </message>
    <message>
        <source>Countdown timer</source>
        <translation>倒计时</translation>
    </message>
    <message>
        <source>the countdown is %1 %2</source>
        <translation>倒计时 %1 %2</translation>
    </message>
    <message>
        <source>Compares the countdown in whole game seconds. It is 0 until an action sets it.</source>
        <translation>按整游戏秒比较倒计时。在动作设置它之前为 0。</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>%1 has %3 %4 %2</source>
        <translation>%1 拥有 %3 %4 个 %2</translation>
    </message>
    <message>
        <source>Counts units on the whole map, summed over a group.</source>
        <translation>统计全图的单位；分组则取总和。</translation>
    </message>
    <message>
        <source>Bring</source>
        <translation>带到</translation>
    </message>
    <message>
        <source>%1 has %4 %5 %2 at %3</source>
        <translation>%1 在 %3 有 %4 %5 个 %2</translation>
    </message>
    <message>
        <source>Counts units whose box touches the location, summed over a group.</source>
        <translation>统计碰撞框接触该位置的单位；分组则取总和。</translation>
    </message>
    <message>
        <source>Accumulate</source>
        <translation>积累</translation>
    </message>
    <message>
        <source>%1 has %2 %3 %4</source>
        <translation>%1 拥有 %2 %3 %4</translation>
    </message>
    <message>
        <source>Compares the present stock, not what was gathered.</source>
        <translation>比较的是现有存量，而不是累计采集量。</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>击杀</translation>
    </message>
    <message>
        <source>%1 has killed %3 %4 %2</source>
        <translation>%1 已击杀 %3 %4 个 %2</translation>
    </message>
    <message>
        <source>Counts kills in combat. Units that triggers kill do not count.</source>
        <translation>统计战斗中的击杀。被触发器杀死的单位不算。</translation>
    </message>
    <message>
        <source>Command the most</source>
        <translation>拥有最多</translation>
    </message>
    <message>
        <source>nobody has more %1</source>
        <translation>没有人拥有更多 %1</translation>
    </message>
    <message>
        <source>Compares the trigger’s owner with every other player. A tie holds.</source>
        <translation>把触发器的所有者与其他所有玩家比较。并列也算成立。</translation>
    </message>
    <message>
        <source>Command the most at</source>
        <translation>在位置拥有最多</translation>
    </message>
    <message>
        <source>nobody has more %1 at %2</source>
        <translation>没有人在 %2 拥有更多 %1</translation>
    </message>
    <message>
        <source>Most kills</source>
        <translation>击杀最多</translation>
    </message>
    <message>
        <source>nobody has killed more %1</source>
        <translation>没有人击杀了更多 %1</translation>
    </message>
    <message>
        <source>Highest score</source>
        <translation>得分最高</translation>
    </message>
    <message>
        <source>nobody has a higher %1</source>
        <translation>没有人的 %1 更高</translation>
    </message>
    <message>
        <source>Most resources</source>
        <translation>资源最多</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>开关</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 为 %2</translation>
    </message>
    <message>
        <source>All players share the switches, which start cleared.</source>
        <translation>开关由所有玩家共用，初始为清除状态。</translation>
    </message>
    <message>
        <source>Elapsed game time</source>
        <translation>已过游戏时间</translation>
    </message>
    <message>
        <source>the game time is %1 %2</source>
        <translation>游戏时间 %1 %2</translation>
    </message>
    <message>
        <source>Compares whole game seconds. Ordinary sweeps miss about every other second, so an exact time may never be seen.</source>
        <translation>按整游戏秒比较。普通扫描会漏掉约一半的秒数，因此精确时间可能永远不会被看到。</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>%1 has %2 %3 opponents</source>
        <translation>%1 有 %2 %3 个对手</translation>
    </message>
    <message>
        <source>Counts the players still in the game who do not share allied victory with that player.</source>
        <translation>统计仍在游戏中、且与该玩家没有同盟胜利关系的玩家。</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>死亡数</translation>
    </message>
    <message>
        <source>%1’s deaths of %2 are %3 %4</source>
        <translation>%1 的 %2 死亡数 %3 %4</translation>
    </message>
    <message>
        <source>Reads a death counter, which maps also use as a variable. A player above 26 or a unit above 232 reads the game’s memory.</source>
        <translation>读取死亡计数器，地图也常把它当作变量。玩家号大于 26 或单位号大于 232 时读取的是游戏内存。</translation>
    </message>
    <message>
        <source>Command the least</source>
        <translation>拥有最少</translation>
    </message>
    <message>
        <source>nobody has fewer %1</source>
        <translation>没有人拥有更少 %1</translation>
    </message>
    <message>
        <source>Command the least at</source>
        <translation>在位置拥有最少</translation>
    </message>
    <message>
        <source>nobody has fewer %1 at %2</source>
        <translation>没有人在 %2 拥有更少 %1</translation>
    </message>
    <message>
        <source>Least kills</source>
        <translation>击杀最少</translation>
    </message>
    <message>
        <source>nobody has killed fewer %1</source>
        <translation>没有人击杀了更少 %1</translation>
    </message>
    <message>
        <source>Lowest score</source>
        <translation>得分最低</translation>
    </message>
    <message>
        <source>nobody has a lower %1</source>
        <translation>没有人的 %1 更低</translation>
    </message>
    <message>
        <source>Least resources</source>
        <translation>资源最少</translation>
    </message>
    <message>
        <source>nobody has less %1</source>
        <translation>没有人拥有更少 %1</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>%1’s %2 is %3 %4</source>
        <translation>%1 的 %2%3 %4</translation>
    </message>
    <message>
        <source>The total leaves out the custom score.</source>
        <translation>总分不含自定义得分。</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>总是</translation>
    </message>
    <message>
        <source>always</source>
        <translation>总是</translation>
    </message>
    <message>
        <source>Holds at every sweep.</source>
        <translation>每次扫描都成立。</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>Keeps the trigger from running.</source>
        <translation>使触发器不会运行。</translation>
    </message>
    <message>
        <source>Deaths, masked</source>
        <translation>死亡数（带掩码）</translation>
    </message>
    <message>
        <source>%1’s deaths of %2, masked by %5, are %3 %4</source>
        <translation>%1 的 %2 死亡数（掩码 %5）%3 %4</translation>
    </message>
    <message>
        <source>Remastered only: compares only the bits that the mask has.</source>
        <translation>仅限重制版：只比较掩码包含的位。</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Display text message</source>
        <translation>显示文字消息</translation>
    </message>
    <message>
        <source>show %2 (%1)</source>
        <translation>显示 %2（%1）</translation>
    </message>
    <message>
        <source>Shows the text to the trigger’s owner only.</source>
        <translation>只向触发器的所有者显示文字。</translation>
    </message>
    <message>
        <source>Set mission objectives</source>
        <translation>设置任务目标</translation>
    </message>
    <message>
        <source>Replaces the owner’s objectives.</source>
        <translation>替换所有者的任务目标。</translation>
    </message>
    <message>
        <source>transmit %2 (%1) from %3 at %4 with sound %7 of %8, time: %5 %6</source>
        <translation>由 %4 的 %3 发送 %2（%1），声音 %7 长 %8，时间：%5 %6</translation>
    </message>
    <message>
        <source>Shows a portrait and text, and holds the owner’s wait slot as Wait does. Does nothing for a computer or without a location.</source>
        <translation>显示头像和文字，并像“等待”一样占用所有者的等待槽。对电脑玩家或没有位置时不起作用。</translation>
    </message>
    <message>
        <source>Plays a sound to the owner, without waiting.</source>
        <translation>向所有者播放声音，不等待。</translation>
    </message>
    <message>
        <source>Center view</source>
        <translation>视角居中</translation>
    </message>
    <message>
        <source>centre the view on %1</source>
        <translation>把视角移到 %1</translation>
    </message>
    <message>
        <source>Moves a human owner’s view at once.</source>
        <translation>立即移动人类所有者的视角。</translation>
    </message>
    <message>
        <source>Minimap ping</source>
        <translation>小地图信号</translation>
    </message>
    <message>
        <source>ping %1</source>
        <translation>在 %1 发出信号</translation>
    </message>
    <message>
        <source>Marks the centre of the location for the owner.</source>
        <translation>为所有者标出位置的中心。</translation>
    </message>
    <message>
        <source>Talking portrait</source>
        <translation>头像说话</translation>
    </message>
    <message>
        <source>show the portrait of %1 for %2</source>
        <translation>显示 %1 的头像，持续 %2</translation>
    </message>
    <message>
        <source>Does not wait.</source>
        <translation>不等待。</translation>
    </message>
    <message>
        <source>Mute unit speech</source>
        <translation>关闭单位语音</translation>
    </message>
    <message>
        <source>mute unit speech</source>
        <translation>关闭单位语音</translation>
    </message>
    <message>
        <source>Silences the owner’s units.</source>
        <translation>让所有者的单位静音。</translation>
    </message>
    <message>
        <source>Unmute unit speech</source>
        <translation>恢复单位语音</translation>
    </message>
    <message>
        <source>unmute unit speech</source>
        <translation>恢复单位语音</translation>
    </message>
    <message>
        <source>Lets the owner’s units speak again.</source>
        <translation>让所有者的单位重新发声。</translation>
    </message>
    <message>
        <source>Leaderboard: units</source>
        <translation>排行榜：单位</translation>
    </message>
    <message>
        <source>rank by %2 owned, as %1</source>
        <translation>按拥有的 %2 排名，标签为 %1</translation>
    </message>
    <message>
        <source>There is one leaderboard for everybody, and this replaces it.</source>
        <translation>所有人共用一个排行榜，此动作会替换它。</translation>
    </message>
    <message>
        <source>Leaderboard: units at location</source>
        <translation>排行榜：位置中的单位</translation>
    </message>
    <message>
        <source>rank by %2 at %3, as %1</source>
        <translation>按 %3 中的 %2 排名，标签为 %1</translation>
    </message>
    <message>
        <source>Leaderboard: resources</source>
        <translation>排行榜：资源</translation>
    </message>
    <message>
        <source>rank by %2, as %1</source>
        <translation>按 %2 排名，标签为 %1</translation>
    </message>
    <message>
        <source>Leaderboard: kills</source>
        <translation>排行榜：击杀</translation>
    </message>
    <message>
        <source>rank by %2 killed, as %1</source>
        <translation>按击杀的 %2 排名，标签为 %1</translation>
    </message>
    <message>
        <source>Leaderboard: points</source>
        <translation>排行榜：得分</translation>
    </message>
    <message>
        <source>Leaderboard goal: units</source>
        <translation>目标排行榜：单位</translation>
    </message>
    <message>
        <source>rank by %2 owned toward %3, as %1</source>
        <translation>按拥有的 %2 排名，目标 %3，标签为 %1</translation>
    </message>
    <message>
        <source>Replaces the leaderboard. Reaching the goal ends nothing.</source>
        <translation>替换排行榜。达到目标不会结束游戏。</translation>
    </message>
    <message>
        <source>Leaderboard goal: units at location</source>
        <translation>目标排行榜：位置中的单位</translation>
    </message>
    <message>
        <source>rank by %2 at %4 toward %3, as %1</source>
        <translation>按 %4 中的 %2 排名，目标 %3，标签为 %1</translation>
    </message>
    <message>
        <source>Leaderboard goal: resources</source>
        <translation>目标排行榜：资源</translation>
    </message>
    <message>
        <source>rank by %3 toward %2, as %1</source>
        <translation>按 %3 排名，目标 %2，标签为 %1</translation>
    </message>
    <message>
        <source>Leaderboard goal: kills</source>
        <translation>目标排行榜：击杀</translation>
    </message>
    <message>
        <source>rank by %2 killed toward %3, as %1</source>
        <translation>按击杀的 %2 排名，目标 %3，标签为 %1</translation>
    </message>
    <message>
        <source>Leaderboard goal: points</source>
        <translation>目标排行榜：得分</translation>
    </message>
    <message>
        <source>rank by %2 toward %3, as %1</source>
        <translation>按 %2 排名，目标 %3，标签为 %1</translation>
    </message>
    <message>
        <source>Leaderboard: greed</source>
        <translation>排行榜：贪婪</translation>
    </message>
    <message>
        <source>rank by ore and gas toward %1</source>
        <translation>按矿石和瓦斯排名，目标 %1</translation>
    </message>
    <message>
        <source>Leaderboard: computer players</source>
        <translation>排行榜：电脑玩家</translation>
    </message>
    <message>
        <source>%1 computer players on the leaderboard</source>
        <translation>在排行榜上 %1 电脑玩家</translation>
    </message>
    <message>
        <source>Decides whether the leaderboard lists computer players.</source>
        <translation>决定排行榜是否列出电脑玩家。</translation>
    </message>
    <message>
        <source>end in victory</source>
        <translation>以胜利结束</translation>
    </message>
    <message>
        <source>The owner wins when the sweep ends, and every player without a result loses.</source>
        <translation>扫描结束时所有者获胜，尚无结果的玩家全部失败。</translation>
    </message>
    <message>
        <source>end in defeat</source>
        <translation>以失败结束</translation>
    </message>
    <message>
        <source>The owner loses when the sweep ends. Stalls if the owner has won in this sweep.</source>
        <translation>扫描结束时所有者失败。若所有者在本次扫描中已获胜，则停在此处。</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>end in a draw</source>
        <translation>以平局结束</translation>
    </message>
    <message>
        <source>The owner draws when the sweep ends, and every player without a result loses.</source>
        <translation>扫描结束时所有者得到平局，尚无结果的玩家全部失败。</translation>
    </message>
    <message>
        <source>Preserve trigger</source>
        <translation>保留触发器</translation>
    </message>
    <message>
        <source>stay active</source>
        <translation>保持有效</translation>
    </message>
    <message>
        <source>This copy is tested again at every later sweep. It may stand anywhere among the actions.</source>
        <translation>此后每次扫描都会再检测这份副本。它可以放在动作中的任何位置。</translation>
    </message>
    <message>
        <source>Waits in real time. A player has one wait slot, so one wait blocks that player’s others. Its end brings on the next sweep for everybody.</source>
        <translation>按现实时间等待。每个玩家只有一个等待槽，因此一个等待会阻塞该玩家的其他等待。等待结束会让所有人的下次扫描提前到来。</translation>
    </message>
    <message>
        <source>Pause game</source>
        <translation>暂停游戏</translation>
    </message>
    <message>
        <source>pause the game</source>
        <translation>暂停游戏</translation>
    </message>
    <message>
        <source>In single player, stops units and clocks until this copy finishes.</source>
        <translation>在单人游戏中，让单位和时钟停止，直到这份副本结束。</translation>
    </message>
    <message>
        <source>Unpause game</source>
        <translation>继续游戏</translation>
    </message>
    <message>
        <source>unpause the game</source>
        <translation>继续游戏</translation>
    </message>
    <message>
        <source>Ends a pause that a trigger began.</source>
        <translation>结束由触发器发起的暂停。</translation>
    </message>
    <message>
        <source>Set switch</source>
        <translation>设置开关</translation>
    </message>
    <message>
        <source>%2 %1</source>
        <translation>%2 %1</translation>
    </message>
    <message>
        <source>Later copies in the same sweep see the new state.</source>
        <translation>同一次扫描中，后面的副本会看到新状态。</translation>
    </message>
    <message>
        <source>Set countdown timer</source>
        <translation>设置倒计时</translation>
    </message>
    <message>
        <source>countdown: %1 %2</source>
        <translation>倒计时：%1 %2</translation>
    </message>
    <message>
        <source>Changes the countdown. When it runs down to 0, a sweep follows on the next frame.</source>
        <translation>改变倒计时。它走到 0 时，下一帧就会扫描。</translation>
    </message>
    <message>
        <source>Pause countdown</source>
        <translation>暂停倒计时</translation>
    </message>
    <message>
        <source>pause the countdown</source>
        <translation>暂停倒计时</translation>
    </message>
    <message>
        <source>Game time goes on.</source>
        <translation>游戏时间照常流逝。</translation>
    </message>
    <message>
        <source>Unpause countdown</source>
        <translation>继续倒计时</translation>
    </message>
    <message>
        <source>resume the countdown</source>
        <translation>继续倒计时</translation>
    </message>
    <message>
        <source>Lets a paused countdown run.</source>
        <translation>让暂停的倒计时继续。</translation>
    </message>
    <message>
        <source>Set resources</source>
        <translation>设置资源</translation>
    </message>
    <message>
        <source>%1’s %4: %2 %3</source>
        <translation>%1 的 %4：%2 %3</translation>
    </message>
    <message>
        <source>Changes the stock of each player of the group. Subtracting stops at 0.</source>
        <translation>改变分组中每个玩家的存量。最多减到 0。</translation>
    </message>
    <message>
        <source>Set score</source>
        <translation>设置得分</translation>
    </message>
    <message>
        <source>A combined score shares the amount among its parts.</source>
        <translation>组合得分会把数量分给各个部分。</translation>
    </message>
    <message>
        <source>Set deaths</source>
        <translation>设置死亡数</translation>
    </message>
    <message>
        <source>%1’s deaths of %2: %3 %4</source>
        <translation>%1 的 %2 死亡数：%3 %4</translation>
    </message>
    <message>
        <source>Changes a death counter. A player above 26 or a unit above 232 writes to the game’s memory.</source>
        <translation>改变死亡计数器。玩家号大于 26 或单位号大于 232 时写入的是游戏内存。</translation>
    </message>
    <message>
        <source>Set deaths, masked</source>
        <translation>设置死亡数（带掩码）</translation>
    </message>
    <message>
        <source>%1’s deaths of %2, masked by %5: %3 %4</source>
        <translation>%1 的 %2 死亡数（掩码 %5）：%3 %4</translation>
    </message>
    <message>
        <source>Remastered only: changes only the bits that the mask has.</source>
        <translation>仅限重制版：只改变掩码包含的位。</translation>
    </message>
    <message>
        <source>Set alliance status</source>
        <translation>设置同盟状态</translation>
    </message>
    <message>
        <source>treat %1 as %2</source>
        <translation>把 %1 视为 %2</translation>
    </message>
    <message>
        <source>Changes how the owner sees those players, not how they see the owner.</source>
        <translation>改变所有者对这些玩家的态度，不改变他们对所有者的态度。</translation>
    </message>
    <message>
        <source>Run AI script</source>
        <translation>运行 AI 脚本</translation>
    </message>
    <message>
        <source>run the AI script %1</source>
        <translation>运行 AI 脚本 %1</translation>
    </message>
    <message>
        <source>Run AI script at location</source>
        <translation>在位置运行 AI 脚本</translation>
    </message>
    <message>
        <source>run the AI script %1 at %2</source>
        <translation>在 %2 运行 AI 脚本 %1</translation>
    </message>
    <message>
        <source>Set next scenario</source>
        <translation>设置下一场景</translation>
    </message>
    <message>
        <source>make %1 the next map</source>
        <translation>把 %1 设为下一张地图</translation>
    </message>
    <message>
        <source>Names the map that follows a victory.</source>
        <translation>指定胜利之后的地图。</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>注释</translation>
    </message>
    <message>
        <source>comment %1</source>
        <translation>注释 %1</translation>
    </message>
    <message>
        <source>Does nothing. Editors show it as the trigger’s title.</source>
        <translation>不起作用。编辑器把它显示为触发器的标题。</translation>
    </message>
    <message>
        <source>Forbid skipping</source>
        <translation>禁止跳过</translation>
    </message>
    <message>
        <source>forbid skipping</source>
        <translation>禁止跳过</translation>
    </message>
    <message>
        <source>The player cannot skip this copy with Esc.</source>
        <translation>玩家不能用 Esc 跳过这份副本。</translation>
    </message>
    <message>
        <source>The player can skip this copy with Esc again.</source>
        <translation>玩家又可以用 Esc 跳过这份副本。</translation>
    </message>
    <message>
        <source>Current Player</source>
        <translation>当前玩家</translation>
    </message>
    <message>
        <source>Foes</source>
        <translation>敌人</translation>
    </message>
    <message>
        <source>Allies</source>
        <translation>盟友</translation>
    </message>
    <message>
        <source>Neutral players</source>
        <translation>中立玩家</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>所有玩家</translation>
    </message>
    <message>
        <source>Force 1</source>
        <translation>势力 1</translation>
    </message>
    <message>
        <source>Force 2</source>
        <translation>势力 2</translation>
    </message>
    <message>
        <source>Force 3</source>
        <translation>势力 3</translation>
    </message>
    <message>
        <source>Force 4</source>
        <translation>势力 4</translation>
    </message>
    <message>
        <source>Players without allied victory</source>
        <translation>非同盟胜利的玩家</translation>
    </message>
    <message>
        <source>any unit</source>
        <translation>任意单位</translation>
    </message>
    <message>
        <source>men</source>
        <translation>兵员</translation>
    </message>
    <message>
        <source>set</source>
        <translation>已设置</translation>
    </message>
    <message>
        <source>cleared</source>
        <translation>已清除</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>toggle</source>
        <translation>切换</translation>
    </message>
    <message>
        <source>randomize</source>
        <translation>随机化</translation>
    </message>
    <message>
        <source>enable</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>disable</source>
        <translation>禁用</translation>
    </message>
    <message>
        <source>ore</source>
        <translation>矿石</translation>
    </message>
    <message>
        <source>gas</source>
        <translation>瓦斯</translation>
    </message>
    <message>
        <source>ore and gas</source>
        <translation>矿石和瓦斯</translation>
    </message>
    <message>
        <source>total score</source>
        <translation>总分</translation>
    </message>
    <message>
        <source>unit score</source>
        <translation>单位得分</translation>
    </message>
    <message>
        <source>building score</source>
        <translation>建筑得分</translation>
    </message>
    <message>
        <source>unit and building score</source>
        <translation>单位和建筑得分</translation>
    </message>
    <message>
        <source>kill score</source>
        <translation>击杀得分</translation>
    </message>
    <message>
        <source>razing score</source>
        <translation>摧毁得分</translation>
    </message>
    <message>
        <source>kill and razing score</source>
        <translation>击杀和摧毁得分</translation>
    </message>
    <message>
        <source>custom score</source>
        <translation>自定义得分</translation>
    </message>
    <message>
        <source>move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>patrol</source>
        <translation>巡逻</translation>
    </message>
    <message>
        <source>attack-move</source>
        <translation>攻击移动</translation>
    </message>
    <message>
        <source>an enemy</source>
        <translation>敌人</translation>
    </message>
    <message>
        <source>an ally</source>
        <translation>盟友</translation>
    </message>
    <message>
        <source>an ally in victory</source>
        <translation>共同胜利的盟友</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>only with subtitles</source>
        <translation>仅在开启字幕时</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Resource</source>
        <translation>资源</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>改变</translation>
    </message>
    <message>
        <source>Stance</source>
        <translation>态度</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Game time</source>
        <translation>游戏时间</translation>
    </message>
    <message>
        <source>AI script</source>
        <translation>AI 脚本</translation>
    </message>
    <message>
        <source>Per cent</source>
        <translation>百分比</translation>
    </message>
    <message>
        <source>Bit mask</source>
        <translation>位掩码</translation>
    </message>
    <message>
        <source>Property slot</source>
        <translation>属性槽</translation>
    </message>
    <message>
        <source>Portrait slot</source>
        <translation>头像槽</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>目的地</translation>
    </message>
    <message>
        <source>Location to move</source>
        <translation>要移动的位置</translation>
    </message>
    <message>
        <source>New owner</source>
        <translation>新所有者</translation>
    </message>
    <message>
        <source>Create unit</source>
        <translation>创建单位</translation>
    </message>
    <message>
        <source>create %3 %2 for %1 at %4</source>
        <translation>在 %4 为 %1 创建 %3 个 %2</translation>
    </message>
    <message>
        <source>Creates them for each player of the group, as near to the centre as there is room.</source>
        <translation>为分组中的每个玩家创建，尽量靠近中心的空地。</translation>
    </message>
    <message>
        <source>Create unit with properties</source>
        <translation>创建带属性的单位</translation>
    </message>
    <message>
        <source>create %3 %2 for %1 at %4 with properties %5</source>
        <translation>在 %4 为 %1 创建 %3 个 %2，使用属性 %5</translation>
    </message>
    <message>
        <source>Creates units with the health and states of one of the map’s property slots.</source>
        <translation>按地图某个属性槽中的生命值和状态创建单位。</translation>
    </message>
    <message>
        <source>Kill unit</source>
        <translation>杀死单位</translation>
    </message>
    <message>
        <source>kill all %2 of %1</source>
        <translation>杀死 %1 的所有 %2</translation>
    </message>
    <message>
        <source>Adds nothing to deaths, kills or scores.</source>
        <translation>不计入死亡数、击杀或得分。</translation>
    </message>
    <message>
        <source>Kill unit at location</source>
        <translation>在位置杀死单位</translation>
    </message>
    <message>
        <source>kill %3 %2 of %1 at %4</source>
        <translation>杀死 %1 在 %4 的 %2（%3）</translation>
    </message>
    <message>
        <source>Takes units from left to right, that many for each player of the group.</source>
        <translation>从左到右选取单位，分组中每个玩家各取这么多。</translation>
    </message>
    <message>
        <source>Remove unit</source>
        <translation>移除单位</translation>
    </message>
    <message>
        <source>remove all %2 of %1</source>
        <translation>移除 %1 的所有 %2</translation>
    </message>
    <message>
        <source>Remove unit at location</source>
        <translation>在位置移除单位</translation>
    </message>
    <message>
        <source>remove %3 %2 of %1 at %4</source>
        <translation>移除 %1 在 %4 的 %2（%3）</translation>
    </message>
    <message>
        <source>Move unit</source>
        <translation>移动单位</translation>
    </message>
    <message>
        <source>teleport %3 %2 of %1 from %4 to %5</source>
        <translation>把 %1 的 %2（%3）从 %4 传送到 %5</translation>
    </message>
    <message>
        <source>Takes units from left to right, that many for the whole group.</source>
        <translation>从左到右选取单位，整个分组共取这么多。</translation>
    </message>
    <message>
        <source>Give units to player</source>
        <translation>把单位交给玩家</translation>
    </message>
    <message>
        <source>give %4 %3 of %1 at %5 to %2</source>
        <translation>把 %1 在 %5 的 %3（%4）交给 %2</translation>
    </message>
    <message>
        <source>order %2 of %1 at %3 to %5 to %4</source>
        <translation>命令 %1 在 %3 的 %2%5 到 %4</translation>
    </message>
    <message>
        <source>Sends every matching unit toward the centre of the destination.</source>
        <translation>把所有符合的单位派往目的地的中心。</translation>
    </message>
    <message>
        <source>Move location</source>
        <translation>移动位置</translation>
    </message>
    <message>
        <source>centre %4 on %2 of %1 at %3</source>
        <translation>把 %4 的中心移到 %1 在 %3 的 %2 上</translation>
    </message>
    <message>
        <source>Centres a location on the leftmost such unit, or on the searched location when there is none.</source>
        <translation>把位置的中心移到最左边的此类单位上；若没有，则移到所搜索位置的中心。</translation>
    </message>
    <message>
        <source>Set doodad state</source>
        <translation>设置装饰物状态</translation>
    </message>
    <message>
        <source>%4 the doodad %2 of %1 at %3</source>
        <translation>%4 %1 在 %3 的装饰物 %2</translation>
    </message>
    <message>
        <source>Affects the first matching door or trap only.</source>
        <translation>只影响第一个符合的门或陷阱。</translation>
    </message>
    <message>
        <source>Set invincibility</source>
        <translation>设置无敌</translation>
    </message>
    <message>
        <source>%4 invincibility for %2 of %1 at %3</source>
        <translation>为 %1 在 %3 的 %2%4 无敌</translation>
    </message>
    <message>
        <source>Triggers can still kill an invincible unit.</source>
        <translation>触发器仍然可以杀死无敌的单位。</translation>
    </message>
    <message>
        <source>Set hit points</source>
        <translation>设置生命值</translation>
    </message>
    <message>
        <source>set hit points of %4 %2 of %1 at %5 to %3 per cent</source>
        <translation>把 %1 在 %5 的 %2（%4）的生命值设为百分之 %3</translation>
    </message>
    <message>
        <source>0 per cent does not kill.</source>
        <translation>设为 0 不会杀死单位。</translation>
    </message>
    <message>
        <source>Set energy</source>
        <translation>设置能量</translation>
    </message>
    <message>
        <source>set energy of %4 %2 of %1 at %5 to %3 per cent</source>
        <translation>把 %1 在 %5 的 %2（%4）的能量设为百分之 %3</translation>
    </message>
    <message>
        <source>Only units that have energy use up the count.</source>
        <translation>只有具备能量的单位才占用数量。</translation>
    </message>
    <message>
        <source>Set shields</source>
        <translation>设置护盾</translation>
    </message>
    <message>
        <source>set shields of %4 %2 of %1 at %5 to %3 per cent</source>
        <translation>把 %1 在 %5 的 %2（%4）的护盾设为百分之 %3</translation>
    </message>
    <message>
        <source>Only units that have shields use up the count.</source>
        <translation>只有具备护盾的单位才占用数量。</translation>
    </message>
    <message>
        <source>Set resource amount</source>
        <translation>设置资源储量</translation>
    </message>
    <message>
        <source>put %2 into %3 resource fields of %1 at %4</source>
        <translation>把 %1 在 %4 的资源点（%3）的储量设为 %2</translation>
    </message>
    <message>
        <source>Sets what mineral fields and geysers hold, modulo 65,536.</source>
        <translation>设置矿脉和气泉的储量，对 65,536 取模。</translation>
    </message>
    <message>
        <source>Add to hangar</source>
        <translation>加入机库</translation>
    </message>
    <message>
        <source>add %3 to the hangar of %4 %2 of %1 at %5</source>
        <translation>向 %1 在 %5 的 %2（%4）的机库加入 %3 个</translation>
    </message>
    <message>
        <source>Adds interceptors or scarabs, as far as they fit.</source>
        <translation>加入拦截机或圣甲虫，装满为止。</translation>
    </message>
    <message>
        <source>%1; when %2, %3</source>
        <translation>%1；当 %2 时，%3</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>forced</source>
        <translation>被强制触发</translation>
    </message>
    <message>
        <source>%1 enters %2</source>
        <translation>%1 进入 %2</translation>
    </message>
    <message>
        <source>%1 enters the zone of %2</source>
        <translation>%1 进入 %2 所在的连通区</translation>
    </message>
    <message>
        <source>%1 crosses the row of %2</source>
        <translation>%1 越过 %2 所在的横线</translation>
    </message>
    <message>
        <source>%1 crosses the column of %2</source>
        <translation>%1 越过 %2 所在的竖线</translation>
    </message>
    <message>
        <source>a spy enters %1</source>
        <translation>间谍进入 %1</translation>
    </message>
    <message>
        <source>the player discovers %1</source>
        <translation>玩家发现 %1</translation>
    </message>
    <message>
        <source>%1 is attacked</source>
        <translation>%1 遭到攻击</translation>
    </message>
    <message>
        <source>%1 is destroyed</source>
        <translation>%1 被摧毁</translation>
    </message>
    <message>
        <source>%1 has %2 credits</source>
        <translation>%1 拥有 %2 资金</translation>
    </message>
    <message>
        <source>the lost buildings of %1 reach %2</source>
        <translation>%1 损失的建筑达到 %2</translation>
    </message>
    <message>
        <source>the lost units of %1 reach %2</source>
        <translation>%1 损失的单位达到 %2</translation>
    </message>
    <message>
        <source>%1 has no factories left</source>
        <translation>%1 已没有工厂</translation>
    </message>
    <message>
        <source>%1 builds %2</source>
        <translation>%1 造出 %2</translation>
    </message>
    <message>
        <source>%1 has %2</source>
        <translation>%1 拥有 %2</translation>
    </message>
    <message>
        <source>a tagged cell (none yet)</source>
        <translation>被标记的格子（尚无）</translation>
    </message>
    <message>
        <source>one of %1 cells</source>
        <translation>%1 个格子之一</translation>
    </message>
    <message>
        <source>each of %1 cells</source>
        <translation>全部 %1 个格子</translation>
    </message>
    <message>
        <source>one of %1 objects</source>
        <translation>%1 个对象之一</translation>
    </message>
    <message>
        <source>each of %1 objects</source>
        <translation>全部 %1 个对象</translation>
    </message>
    <message>
        <source>something tagged (nothing yet)</source>
        <translation>被标记的对象（尚无）</translation>
    </message>
    <message>
        <source>every member of %1</source>
        <translation>%1 的全部成员</translation>
    </message>
    <message>
        <source>a member of %1</source>
        <translation>%1 的任一成员</translation>
    </message>
    <message>
        <source>%1; afterwards, %2</source>
        <translation>%1；之后，%2</translation>
    </message>
    <message>
        <source>%1; on leaving, %2</source>
        <translation>%1；离开时，%2</translation>
    </message>
    <message>
        <source>%1; when added, %2</source>
        <translation>%1；加入时，%2</translation>
    </message>
    <message>
        <source>%1 tile: %2</source>
        <translation>%1 图块：%2</translation>
    </message>
    <message>
        <source>%1 tile: if %2, %3</source>
        <translation>%1 图块：若 %2，则 %3</translation>
    </message>
    <message>
        <source>A second document starts here; a file holds one.</source>
        <translation>这里开始了第二个文档；一个文件只能有一个。</translation>
    </message>
    <message>
        <source>This binary value is not valid base64.</source>
        <translation>这个二进制值不是有效的 base64。</translation>
    </message>
    <message>
        <source>This alias refers to a value that contains it.</source>
        <translation>这个别名引用了包含它自身的值。</translation>
    </message>
    <message>
        <source>The file has more than %1 values.</source>
        <translation>文件中的值超过 %1 个。</translation>
    </message>
    <message>
        <source>Values are nested more than %1 deep.</source>
        <translation>值的嵌套超过 %1 层。</translation>
    </message>
    <message>
        <source>Aliases expand to more than %1 values.</source>
        <translation>别名展开后超过 %1 个值。</translation>
    </message>
    <message>
        <source>The key “%1” is already given on line %2.</source>
        <translation>键“%1”已在第 %2 行给出。</translation>
    </message>
    <message>
        <source>A key must be a name.</source>
        <translation>键须是名称。</translation>
    </message>
    <message>
        <source>The file has more than %1 values or lines.</source>
        <translation>文件中的值或行超过 %1 个。</translation>
    </message>
    <message>
        <source>There is no variable “%1”.</source>
        <translation>没有变量“%1”。</translation>
    </message>
    <message>
        <source>number %1</source>
        <translation>编号 %1</translation>
    </message>
    <message>
        <source>The game would crash here: trigger %1 is forced in a circle that never ends.</source>
        <translation>游戏会在此崩溃：触发器 %1 陷入了无休止的循环强制触发。</translation>
    </message>
    <message>
        <source>Trigger %1 sets off more firings at once than play mode follows, and would stall the game. It is not checked again.</source>
        <translation>触发器 %1 一次引发的触发超出了试玩的上限，会让游戏卡住。之后不再检查它。</translation>
    </message>
    <message>
        <source>The game would crash on loading: trigger %1 needs an owner, and its owner is not a house.</source>
        <translation>游戏会在加载时崩溃：触发器 %1 需要所有者，而它的所有者不是作战方。</translation>
    </message>
    <message>
        <source>The game would hang here: trigger %1 stays true and forces a spent trigger, so it is checked again for ever.</source>
        <translation>游戏会在此卡死：触发器 %1 一直成立并强制触发一个已用完的触发器，因此会被无休止地重复检查。</translation>
    </message>
    <message>
        <source>The game would crash here: trigger %1 is near the top of the list and removes more triggers than stand before it.</source>
        <translation>游戏会在此崩溃：触发器 %1 靠近列表顶端，它移除的触发器比排在它前面的还多。</translation>
    </message>
    <message>
        <source>You need %1 × %2.</source>
        <translation>需要 %2 × %1。</translation>
    </message>
    <message>
        <source>%1 +%2 for %3 %4</source>
        <translation>%1 +%2，花费 %3 %4</translation>
    </message>
    <message>
        <source>Your attack cannot get through this foe&apos;s defence.</source>
        <translation>你的攻击无法突破这个敌人的防御。</translation>
    </message>
    <message>
        <source>This fight would cost %1 health, and you would not survive it.</source>
        <translation>这场战斗将损失 %1 点生命，你无法存活。</translation>
    </message>
    <message>
        <source>You win the fight and lose %1 health.</source>
        <translation>你赢得战斗，损失 %1 点生命。</translation>
    </message>
    <message>
        <source>The action “%1” is your game&apos;s own, so it does nothing here.</source>
        <translation>动作“%1”属于你的游戏，在这里不起作用。</translation>
    </message>
    <message>
        <source>You gain %1 × %2.</source>
        <translation>获得 %2 × %1。</translation>
    </message>
    <message>
        <source>You use %1 × %2.</source>
        <translation>使用了 %2 × %1。</translation>
    </message>
    <message>
        <source>Only region triggers, tile triggers and dialogues can pause.</source>
        <translation>只有区域触发器、图块触发器和对话可以暂停。</translation>
    </message>
    <message>
        <source>Every player won, which the game records as a draw but shows as a victory.</source>
        <translation>所有玩家都获胜了。游戏把这记为平局，但显示为胜利。</translation>
    </message>
    <message>
        <source>A player who selects a race gets no placed units. Play mode gives a Terran start.</source>
        <translation>自选种族的玩家不会得到预置单位。试玩会给他人族的开局。</translation>
    </message>
    <message>
        <source>Unknown conditions never hold, and unknown actions do nothing.</source>
        <translation>未知的条件永不成立，未知的动作不起作用。</translation>
    </message>
    <message>
        <source>A sweep had more work than Sortie does in one frame, so its later copies were skipped.</source>
        <translation>某次扫描的工作量超过了 Sortie 单帧的上限，因此跳过了后面的副本。</translation>
    </message>
    <message>
        <source>There was no room to create %1.</source>
        <translation>没有空间创建%1。</translation>
    </message>
    <message>
        <source>The game holds 1,700 units at most, so some were not created.</source>
        <translation>游戏最多容纳 1,700 个单位，因此有些单位未被创建。</translation>
    </message>
    <message>
        <source>Triggers set each other off without end, so some actions were not run.</source>
        <translation>触发器无休止地互相触发，部分动作未运行。</translation>
    </message>
    <message>
        <source>Too many dialogues and shops are waiting, so one was dropped.</source>
        <translation>等待中的对话和商店过多，已丢弃一个。</translation>
    </message>
    <message>
        <source>A shop opens.</source>
        <translation>商店打开。</translation>
    </message>
    <message>
        <source>There is no such choice now.</source>
        <translation>现在没有这个选项。</translation>
    </message>
    <message>
        <source>No dialogue or shop is open.</source>
        <translation>没有打开的对话或商店。</translation>
    </message>
    <message>
        <source>The dialogue waits for a choice.</source>
        <translation>对话正在等待选择。</translation>
    </message>
    <message>
        <source>Bought %1 × %2.</source>
        <translation>购买了 %2 × %1。</translation>
    </message>
    <message>
        <source>The hero has fallen.</source>
        <translation>主角倒下了。</translation>
    </message>
    <message>
        <source>%1 tile triggers at %2,%3 share priority %4, so none of them runs.</source>
        <translation>%2,%3 处有 %1 个图块触发器的优先级同为 %4，因此都不会运行。</translation>
    </message>
    <message>
        <source>Tile trigger type %1 was registered already, and is replaced.</source>
        <translation>图块触发器类型 %1 已注册过，现被替换。</translation>
    </message>
    <message>
        <source>The tile trigger alias “%1” was registered already, and is replaced.</source>
        <translation>图块触发器别名“%1”已注册过，现被替换。</translation>
    </message>
    <message>
        <source>The game would crash here, in trigger %1. %2</source>
        <translation>游戏会在触发器 %1 处崩溃。%2</translation>
    </message>
    <message>
        <source>Its action names a team or a trigger that does not exist.</source>
        <translation>它的动作指定了不存在的小队或触发器。</translation>
    </message>
    <message>
        <source>Its action names no team.</source>
        <translation>它的动作没有指定小队。</translation>
    </message>
    <message>
        <source>Its action names a house that does not exist.</source>
        <translation>它的动作指定了不存在的作战方。</translation>
    </message>
    <message>
        <source>Its action needs an owner, and its owner is not a house.</source>
        <translation>它的动作需要所有者，而它的所有者不是作战方。</translation>
    </message>
    <message>
        <source>Its action names a special weapon that does not exist.</source>
        <translation>它的动作指定了不存在的特殊武器。</translation>
    </message>
    <message>
        <source>Its action names a waypoint that is not on the map.</source>
        <translation>它的动作指定了不在地图上的路径点。</translation>
    </message>
    <message>
        <source>Its message number is not between 1 and %1.</source>
        <translation>它的消息编号不在 1 到 %1 之间。</translation>
    </message>
    <message>
        <source>Message %1 of the game&apos;s TUTORIAL.INI</source>
        <translation>游戏 TUTORIAL.INI 中的消息 %1</translation>
    </message>
    <message>
        <source>That is off the map.</source>
        <translation>此处在地图之外。</translation>
    </message>
    <message>
        <source>This theater has no art for it.</source>
        <translation>当前地形风格没有它的图像。</translation>
    </message>
    <message>
        <source>The game drops it outside the bounds.</source>
        <translation>游戏会丢弃边界之外的此类对象。</translation>
    </message>
    <message>
        <source>It cannot stand on this ground.</source>
        <translation>它不能放在这种地面上。</translation>
    </message>
    <message>
        <source>%1 is in the way.</source>
        <translation>被%1挡住了。</translation>
    </message>
    <message>
        <source>Team %1 found no free cell beside its building. Soldiers lost: %2.</source>
        <translation>小队 %1 在建筑旁找不到空格子。损失的士兵数：%2。</translation>
    </message>
    <message>
        <source>Team %1 did not arrive, because the map has no margin at its edge.</source>
        <translation>小队 %1 未能抵达，因为地图边缘没有留白。</translation>
    </message>
    <message>
        <source>Team %1 was placed at an edge that it cannot cross. Stuck outside: %2.</source>
        <translation>小队 %1 被放在了无法通过的边缘。困在地图外的单位数：%2。</translation>
    </message>
    <message>
        <source>The game has too many objects to create all of team %1. Missing: %2.</source>
        <translation>游戏中的对象过多，无法创建小队 %1 的全部成员。缺少：%2。</translation>
    </message>
    <message>
        <source>Team %1 arrives with no script, because the game has no free team slot.</source>
        <translation>小队 %1 抵达时没有脚本，因为游戏已无空闲的小队名额。</translation>
    </message>
    <message>
        <source>Team %1 was not created, because the game has no free team slot.</source>
        <translation>未能创建小队 %1，因为游戏已无空闲的小队名额。</translation>
    </message>
    <message>
        <source>The script of team %1 ended before it had brought everybody onto the map. Left outside: %2.</source>
        <translation>小队 %1 的脚本在全部成员进入地图之前就已结束。留在地图外的单位数：%2。</translation>
    </message>
    <message>
        <source>After a minute, team %1 has found no way in, or no step has led it in. Still outside the map: %2.</source>
        <translation>一分钟后，小队 %1 仍未找到入口，或没有步骤引导它进入。仍在地图外的单位数：%2。</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Search commands</source>
        <translation>搜索命令</translation>
    </message>
    <message>
        <source>Search &amp;Commands…</source>
        <translation>搜索命令(&amp;C)…</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>Unicode</translation>
    </message>
    <message>
        <source>DOS, United States</source>
        <translation>DOS，美国</translation>
    </message>
    <message>
        <source>DOS, Western European</source>
        <translation>DOS，西欧</translation>
    </message>
    <message>
        <source>DOS, Cyrillic</source>
        <translation>DOS，西里尔文</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>西欧</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>中欧</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>西里尔文</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>土耳其文</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>简体中文</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>繁体中文</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日文</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韩文</translation>
    </message>
    <message>
        <source>Change the text encoding</source>
        <translation>更改文本编码</translation>
    </message>
    <message>
        <source>Text Encoding</source>
        <translation>文本编码</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>This changes how texts are shown and typed, not their bytes.</source>
        <translation>这只改变文本的显示和输入方式，不改变其字节。</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>中文</translation>
    </message>
    <message>
        <source>Western</source>
        <translation>西文</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>其他…</translation>
    </message>
    <message>
        <source>Text &amp;Encoding…</source>
        <translation>文本编码(&amp;E)…</translation>
    </message>
    <message>
        <source>No Keys</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>“%1” had these keys and now has none.</source>
        <translation>该快捷键原属于“%1”，它现在没有快捷键了。</translation>
    </message>
    <message>
        <source>New Scenario</source>
        <translation>新建场景</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Theater</source>
        <translation>地形风格</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Red Alert</source>
        <translation>红色警戒</translation>
    </message>
    <message>
        <source>StarCraft</source>
        <translation>星际争霸</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>新建(&amp;N)…</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>A new language shows when Sortie next starts.</source>
        <translation>新语言将在下次启动 Sortie 时生效。</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>General</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>首选项(&amp;F)…</translation>
    </message>
    <message>
        <source>%1 (campaign)</source>
        <translation>%1（战役）</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>欢迎</translation>
    </message>
    <message>
        <source>Build a mission, play it, and see why each trigger fires.</source>
        <translation>制作任务，立即试玩，看清每个触发器为何触发。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>第 %1 行第 %2 列：%3</translation>
    </message>
    <message>
        <source>Show the Error</source>
        <translation>显示错误</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>未保存的修改</translation>
    </message>
    <message>
        <source>Discard the Text</source>
        <translation>放弃文本</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Sortie scenario</source>
        <translation>Sortie 场景</translation>
    </message>
    <message>
        <source>Red Alert mission</source>
        <translation>红色警戒任务</translation>
    </message>
    <message>
        <source>Red Alert multiplayer map</source>
        <translation>红色警戒多人地图</translation>
    </message>
    <message>
        <source>StarCraft map</source>
        <translation>星际争霸地图</translation>
    </message>
    <message>
        <source>StarCraft text triggers</source>
        <translation>星际争霸文本触发器</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Tiled 地图</translation>
    </message>
    <message>
        <source>Red Alert archive</source>
        <translation>红色警戒资源包</translation>
    </message>
    <message>
        <source>All scenarios</source>
        <translation>所有场景</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Export for the Game</source>
        <translation>导出到游戏</translation>
    </message>
    <message>
        <source>Export Image</source>
        <translation>导出图片</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>%1 is gone from the disk. Save it to keep it.</source>
        <translation>%1 已不在磁盘上。如需保留，请保存。</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>正在打开 %1</translation>
    </message>
    <message>
        <source>%1 changed on disk and can no longer be read.</source>
        <translation>%1 在磁盘上已被更改，且无法再读取。</translation>
    </message>
    <message>
        <source>%1 changed on disk and was reloaded.</source>
        <translation>%1 在磁盘上已被更改，已重新载入。</translation>
    </message>
    <message>
        <source>%1 changed on disk, and you have unsaved edits.</source>
        <translation>%1 在磁盘上已被更改，而你有尚未保存的修改。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新载入</translation>
    </message>
    <message>
        <source>Keep My Edits</source>
        <translation>保留我的修改</translation>
    </message>
    <message>
        <source>The picture could not be made.</source>
        <translation>无法生成图片。</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>正在导出 %1</translation>
    </message>
    <message>
        <source>%1 was exported.</source>
        <translation>已导出 %1。</translation>
    </message>
    <message>
        <source>Export &amp;Image…</source>
        <translation>导出图片(&amp;I)…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open Sa&amp;mple</source>
        <translation>打开示例(&amp;M)</translation>
    </message>
    <message>
        <source>There is no sample called &quot;%1&quot;. The samples are: %2.</source>
        <translation>没有名为“%1”的示例。现有示例：%2。</translation>
    </message>
    <message>
        <source>%1 opened, with these remarks:</source>
        <translation>已打开 %1，请注意：</translation>
    </message>
    <message>
        <source>Autosave failed. Save your work yourself.</source>
        <translation>自动保存失败。请手动保存。</translation>
    </message>
    <message>
        <source>Sortie ended before %1 was saved. There is a copy from %2.</source>
        <translation>Sortie 在保存 %1 之前退出了。现有一份 %2 的副本。</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>The file itself is newer than this copy.</source>
        <translation>文件本身比这份副本更新。</translation>
    </message>
    <message>
        <source>%1 was not exported.</source>
        <translation>未能导出 %1。</translation>
    </message>
    <message>
        <source>%1 was exported, with these remarks:</source>
        <translation>已导出 %1，请注意：</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>正在保存 %1</translation>
    </message>
    <message>
        <source>%1 was not saved.</source>
        <translation>未能保存 %1。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>%1 was saved, with these remarks:</source>
        <translation>已保存 %1，请注意：</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>要保存对 %1 的修改吗？</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export for the Game…</source>
        <translation>导出到游戏(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Missions</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Open from %1</source>
        <translation>从 %1 打开</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>文件名</translation>
    </message>
    <message>
        <source>An archive stores no names. If a mission is not listed, type its file name.</source>
        <translation>资源包不保存文件名。如果任务没有列出，请输入它的文件名。</translation>
    </message>
    <message>
        <source>Open from the &amp;Game…</source>
        <translation>从游戏中打开(&amp;G)…</translation>
    </message>
    <message>
        <source>First give the game&apos;s folder, on the Red Alert page of Preferences.</source>
        <translation>请先在首选项的“红色警戒”页中指定游戏文件夹。</translation>
    </message>
    <message>
        <source>With a folder of Red Alert, Sortie uses the game&apos;s art, rules and texts.</source>
        <translation>指定红色警戒的文件夹后，Sortie 会使用游戏的图像、规则和文本。</translation>
    </message>
    <message>
        <source>Archives found: %1. Missions found: %2.</source>
        <translation>找到 %1 个资源包、%2 个任务。</translation>
    </message>
    <message>
        <source>This folder has no MIX archive. Choose the one that holds REDALERT.MIX.</source>
        <translation>此文件夹中没有 MIX 资源包。请选择包含 REDALERT.MIX 的文件夹。</translation>
    </message>
    <message>
        <source>Export and run in the game</source>
        <translation>导出并在游戏中运行</translation>
    </message>
    <message>
        <source>It runs in the game folder, without a shell. Put quotation marks round a path with spaces. {file} stands for the exported file.</source>
        <translation>命令在游戏文件夹中直接运行，不经过命令解释器。含空格的路径请加英文引号。{file} 代表导出的文件。</translation>
    </message>
    <message>
        <source>Mission file</source>
        <translation>任务文件</translation>
    </message>
    <message>
        <source>Your mission takes this one&apos;s place: SCG01EA.INI is the first Allied mission, and SCU01EA.INI the first Soviet one. A multiplayer map keeps its own name.</source>
        <translation>你的任务会取代这个任务：SCG01EA.INI 是盟军第一关，SCU01EA.INI 是苏军第一关。多人地图保留自己的名称。</translation>
    </message>
    <message>
        <source>Game folder</source>
        <translation>游戏文件夹</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Open Preferences</source>
        <translation>打开首选项</translation>
    </message>
    <message>
        <source>“%1” did not start: %2</source>
        <translation>“%1”未能启动：%2</translation>
    </message>
    <message>
        <source>The file that was there is kept as %1.</source>
        <translation>原有文件已保留为 %1。</translation>
    </message>
    <message>
        <source>First give the game&apos;s folder and the command that starts it, on the Red Alert page of Preferences.</source>
        <translation>请先在首选项的“红色警戒”页中指定游戏文件夹和启动命令。</translation>
    </message>
    <message>
        <source>Export and R&amp;un in the Game</source>
        <translation>导出并在游戏中运行(&amp;U)</translation>
    </message>
    <message>
        <source>Tutorial: Red Alert</source>
        <translation>教程：红色警戒</translation>
    </message>
    <message>
        <source>Tutorial: StarCraft</source>
        <translation>教程：星际争霸</translation>
    </message>
    <message>
        <source>Tutorial: your own game</source>
        <translation>教程：自制游戏</translation>
    </message>
    <message>
        <source>Editing the map</source>
        <translation>编辑地图</translation>
    </message>
    <message>
        <source>Terrain that joins itself</source>
        <translation>自动拼接的地形</translation>
    </message>
    <message>
        <source>Triggers and teams</source>
        <translation>触发器与小队</translation>
    </message>
    <message>
        <source>Event triggers</source>
        <translation>事件触发器</translation>
    </message>
    <message>
        <source>Scan triggers</source>
        <translation>扫描触发器</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>试玩</translation>
    </message>
    <message>
        <source>Debugging</source>
        <translation>调试</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Graph and comparison</source>
        <translation>关系图与比较</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>求解器</translation>
    </message>
    <message>
        <source>Mission tests</source>
        <translation>任务测试</translation>
    </message>
    <message>
        <source>Runtime library</source>
        <translation>运行时库</translation>
    </message>
    <message>
        <source>Red Alert files</source>
        <translation>红色警戒文件</translation>
    </message>
    <message>
        <source>StarCraft files</source>
        <translation>星际争霸文件</translation>
    </message>
    <message>
        <source>File format</source>
        <translation>文件格式</translation>
    </message>
    <message>
        <source>Command line</source>
        <translation>命令行</translation>
    </message>
    <message>
        <source>Input scripts</source>
        <translation>输入脚本</translation>
    </message>
    <message>
        <source>Differences from the game</source>
        <translation>与游戏的差异</translation>
    </message>
    <message>
        <source>Sortie on Windows</source>
        <translation>在 Windows 上使用 Sortie</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>限制</translation>
    </message>
    <message>
        <source>Conditions and actions</source>
        <translation>条件与动作</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Sortie Manual</source>
        <translation>Sortie 手册</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>搜索手册</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>教程(&amp;T)</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>地图(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Scenario</source>
        <translation>场景(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>试玩(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>窗口(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Open scenarios</source>
        <translation>已打开的场景</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>已撤销：%1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>已重做：%1</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>打开时的状态</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>创建副本(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭提示</translation>
    </message>
    <message>
        <source>Mouse hints</source>
        <translation>鼠标提示</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>cell %1</source>
        <translation>格子 %1</translation>
    </message>
    <message>
        <source>Go to the &amp;Map</source>
        <translation>转到地图(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Next Scenario</source>
        <translation>下一个场景(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Scenario</source>
        <translation>上一个场景(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Arrange Panels</source>
        <translation>排列面板(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;About Sortie</source>
        <translation>关于 Sortie(&amp;A)</translation>
    </message>
    <message>
        <source>About Sortie</source>
        <translation>关于 Sortie</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Units and Buildings</source>
        <translation>单位和建筑</translation>
    </message>
    <message>
        <source>Trees and Craters</source>
        <translation>树木和弹坑</translation>
    </message>
    <message>
        <source>Ore, Walls and Crates</source>
        <translation>矿石、围墙和箱子</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>实际大小(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Fit Map in View</source>
        <translation>显示整张地图(&amp;F)</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>小地图</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>网格(&amp;G)</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>起始视点</translation>
    </message>
    <message>
        <source>Waypoints</source>
        <translation>路径点</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Base Plan</source>
        <translation>基地规划</translation>
    </message>
    <message>
        <source>Impassable</source>
        <translation>不可通行</translation>
    </message>
    <message>
        <source>Ships only</source>
        <translation>仅限舰船</translation>
    </message>
    <message>
        <source>No wheels</source>
        <translation>轮式车辆不可通行</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>视野</translation>
    </message>
    <message>
        <source>Weapon range</source>
        <translation>武器射程</translation>
    </message>
    <message>
        <source>Power: uses %1 of %2</source>
        <translation>电力：耗电 %1，发电 %2</translation>
    </message>
    <message>
        <source>No building makes or uses power.</source>
        <translation>没有建筑发电或耗电。</translation>
    </message>
    <message>
        <source>Passability</source>
        <translation>通行性</translation>
    </message>
    <message>
        <source>Movement Zones</source>
        <translation>连通区</translation>
    </message>
    <message>
        <source>Sight and Weapon Range</source>
        <translation>视野和武器射程</translation>
    </message>
    <message>
        <source>Power Balance</source>
        <translation>电力平衡</translation>
    </message>
    <message>
        <source>Cell Triggers</source>
        <translation>格子触发器</translation>
    </message>
    <message>
        <source>List the problems of each file, and fail if one is an error.</source>
        <translation>列出每个文件的问题；有错误时返回失败。</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>输出 JSON。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 接受 %2 到 %3 的整数，而不是“%4”。</translation>
    </message>
    <message>
        <source>Open a file and save it in the format of OUT&apos;s extension.</source>
        <translation>打开文件，并按 OUT 的扩展名所指的格式保存。</translation>
    </message>
    <message>
        <source>Say what differs between two files, in any formats.</source>
        <translation>列出两个文件的差异，格式不限。</translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation>触发器</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>小队</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Tagged cells</source>
        <translation>已标记的格子</translation>
    </message>
    <message>
        <source>Floors</source>
        <translation>楼层</translation>
    </message>
    <message>
        <source>Ruleset</source>
        <translation>规则集</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Summarise a scenario.</source>
        <translation>显示场景的概要。</translation>
    </message>
    <message>
        <source>Usage: sortie COMMAND [options]</source>
        <translation>用法：sortie 命令 [选项]</translation>
    </message>
    <message>
        <source>“sortie COMMAND --help” lists a command&apos;s options.</source>
        <translation>“sortie 命令 --help”会列出该命令的选项。</translation>
    </message>
    <message>
        <source>--game-dir: there is no folder “%1”.</source>
        <translation>--game-dir：没有文件夹“%1”。</translation>
    </message>
    <message>
        <source>--encoding: “%1” is not a known encoding.</source>
        <translation>--encoding：“%1”不是已知的编码。</translation>
    </message>
    <message>
        <source>Read a game file&apos;s text in this encoding.</source>
        <translation>以这种编码读取游戏文件的文本。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Usage: sortie %1 %2 [options]</source>
        <translation>用法：sortie %1 %2 [选项]</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>没有命令“%1”。</translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation>第 %1 帧</translation>
    </message>
    <message>
        <source>Print every event as a sentence, in place of the trace.</source>
        <translation>用句子输出每个事件，代替运行记录。</translation>
    </message>
    <message>
        <source>Play a scenario and print its trace.</source>
        <translation>试玩场景并输出运行记录。</translation>
    </message>
    <message>
        <source>Draw the map into a .png, .bmp or .ppm picture.</source>
        <translation>把地图绘制为 .png、.bmp 或 .ppm 图片。</translation>
    </message>
    <message>
        <source>Pixels a cell; 24 unless told.</source>
        <translation>每格的像素数；默认为 24。</translation>
    </message>
    <message>
        <source>The floor to draw, counted from 1.</source>
        <translation>要绘制的楼层，从 1 起算。</translation>
    </message>
    <message>
        <source>Also draw what lies outside the playable area.</source>
        <translation>同时绘制可玩区域之外的部分。</translation>
    </message>
    <message>
        <source>Also draw waypoints, tagged cells and the playable area&apos;s edge.</source>
        <translation>同时绘制路径点、带标记的格子和可玩区域的边界。</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”.</source>
        <translation>--%1 只接受 %2 之一，而不是“%3”。</translation>
    </message>
    <message>
        <source>The script was still waiting at “%1”.</source>
        <translation>脚本仍在“%1”处等待。</translation>
    </message>
    <message>
        <source>Play frames 0 to N-1. Unless told, play ends 9000 frames after the last command.</source>
        <translation>运行第 0 到 N-1 帧。默认在最后一条命令的 9000 帧之后结束。</translation>
    </message>
    <message>
        <source>Give the commands of this input script.</source>
        <translation>执行此输入脚本中的命令。</translation>
    </message>
    <message>
        <source>The seed of the random numbers; 1 unless told.</source>
        <translation>随机数种子；默认为 1。</translation>
    </message>
    <message>
        <source>easy, normal or hard; normal unless told.</source>
        <translation>easy、normal 或 hard；默认为 normal。</translation>
    </message>
    <message>
        <source>How many players take part in a multiplayer map.</source>
        <translation>多人地图的参战玩家数。</translation>
    </message>
    <message>
        <source>Play as this house or player.</source>
        <translation>以此作战方或玩家的身份试玩。</translation>
    </message>
    <message>
        <source>--out takes the input of one mission, and several were given.</source>
        <translation>--out 只能写出一个任务的输入，但给出了多个任务。</translation>
    </message>
    <message>
        <source>Find out whether a mission can be won.</source>
        <translation>判断任务能否获胜。</translation>
    </message>
    <message>
        <source>Write the winning input script.</source>
        <translation>写出获胜的输入脚本。</translation>
    </message>
    <message>
        <source>Seconds for each mission; 20 unless told.</source>
        <translation>每个任务的秒数；默认为 20。</translation>
    </message>
    <message>
        <source>Expected that %1, but %2.</source>
        <translation>预期%1，但%2。</translation>
    </message>
    <message>
        <source>Replay saved play-tests and check their expectations.</source>
        <translation>重放已保存的试玩，并核对其预期。</translation>
    </message>
    <message>
        <source>Also write a JUnit XML report.</source>
        <translation>同时写出 JUnit XML 报告。</translation>
    </message>
    <message>
        <source>There is no trigger “%1”. Name a trigger, or write team:NAME, global:N or outcome.</source>
        <translation>没有触发器“%1”。请指定触发器，或写 team:NAME、global:N 或 outcome。</translation>
    </message>
    <message>
        <source>At %1, frame %2:</source>
        <translation>在 %1（第 %2 帧）：</translation>
    </message>
    <message>
        <source>Say why a trigger has or has not fired.</source>
        <translation>说明触发器为何触发或为何没有触发。</translation>
    </message>
    <message>
        <source>Every message number is in use.</source>
        <translation>所有消息编号都已被占用。</translation>
    </message>
    <message>
        <source>An empty message would crash the game.</source>
        <translation>空消息会使游戏崩溃。</translation>
    </message>
    <message>
        <source>The game would cut the message at the semicolon.</source>
        <translation>游戏会在分号处截断消息。</translation>
    </message>
    <message>
        <source>The game reads at most %1 bytes of a message.</source>
        <translation>游戏最多读取消息的 %1 个字节。</translation>
    </message>
    <message>
        <source>The game needs a name here.</source>
        <translation>游戏要求此处有名称。</translation>
    </message>
    <message>
        <source>The game cannot read a name with “%1” in it.</source>
        <translation>游戏无法读取含有“%1”的名称。</translation>
    </message>
    <message>
        <source>The game writes “None” where there is no trigger, so it cannot be a name.</source>
        <translation>游戏用“None”表示没有触发器，因此它不能用作名称。</translation>
    </message>
    <message>
        <source>The name “%1” is taken.</source>
        <translation>名称“%1”已被占用。</translation>
    </message>
    <message>
        <source>Place it on the map first.</source>
        <translation>请先把它放到地图上。</translation>
    </message>
    <message>
        <source>A name takes one action, and this trigger has 64 already.</source>
        <translation>名称要占用一个动作，而这个触发器已有 64 个动作。</translation>
    </message>
    <message>
        <source>This cannot be renamed here.</source>
        <translation>无法在此重命名。</translation>
    </message>
    <message>
        <source>A game can have %1 floors at most.</source>
        <translation>一个游戏最多有 %1 个楼层。</translation>
    </message>
    <message>
        <source>A game needs one floor.</source>
        <translation>游戏至少需要一个楼层。</translation>
    </message>
    <message>
        <source>A floor needs one layer.</source>
        <translation>楼层至少需要一个图层。</translation>
    </message>
    <message>
        <source>A game can have %1 sheets at most.</source>
        <translation>一个游戏最多有 %1 个图集。</translation>
    </message>
    <message>
        <source>Another sheet&apos;s picture is called “%1”. Rename this one first.</source>
        <translation>另一个图集的图片也叫“%1”。请先重命名这张图片。</translation>
    </message>
    <message>
        <source>All %1 waypoints are in use.</source>
        <translation>全部 %1 个路径点都已使用。</translation>
    </message>
    <message>
        <source>A delay needs a global, and all of them are in use.</source>
        <translation>延时需要一个全局变量，但它们都已被占用。</translation>
    </message>
    <message>
        <source>The game has no rules called “%1”.</source>
        <translation>游戏中没有名为“%1”的规则。</translation>
    </message>
    <message>
        <source>The game cannot read a figure with “;” or “[” in it.</source>
        <translation>游戏无法读取含有“;”或“[”的数值。</translation>
    </message>
    <message>
        <source>%1 came along.</source>
        <translation>已一并粘贴 %1。</translation>
    </message>
    <message>
        <source>Cells that have a trigger already, or lie off the map, were not tagged.</source>
        <translation>已有触发器或位于地图之外的格子未被标记。</translation>
    </message>
    <message>
        <source>%1 lies elsewhere on this map.</source>
        <translation>%1 在这张地图上位于别处。</translation>
    </message>
    <message>
        <source>No number was free, so %1 is now shared.</source>
        <translation>没有空闲编号，因此 %1 现为共用。</translation>
    </message>
    <message>
        <source>This map has no %1, so choose another.</source>
        <translation>这张地图没有 %1，请另选一个。</translation>
    </message>
    <message>
        <source>What was copied belongs to another game.</source>
        <translation>复制的内容属于另一款游戏。</translation>
    </message>
    <message>
        <source>The clipboard holds no triggers or teams.</source>
        <translation>剪贴板中没有触发器或小队。</translation>
    </message>
    <message>
        <source>Take rules, texts and art from the game in this folder.</source>
        <translation>使用此文件夹中游戏的规则、文本和图像。</translation>
    </message>
    <message>
        <source>Open a copy of the sample with this name.</source>
        <translation>打开指定名称的示例的副本。</translation>
    </message>
    <message>
        <source>A scenario to open.</source>
        <translation>要打开的场景。</translation>
    </message>
    <message>
        <source>The campaign has no missions yet. Open one, and add it in the Campaign panel.</source>
        <translation>该战役还没有任务。请打开一个任务，再在“战役”面板中添加。</translation>
    </message>
    <message>
        <source>Reading the campaign</source>
        <translation>正在读取战役</translation>
    </message>
    <message>
        <source>This is a campaign, not a mission.</source>
        <translation>这是战役，不是任务。</translation>
    </message>
    <message>
        <source>This file exists already. Choose another folder.</source>
        <translation>此文件已存在。请选择其他文件夹。</translation>
    </message>
    <message>
        <source>New Campaign</source>
        <translation>新建战役</translation>
    </message>
    <message>
        <source>Campaigns (*.campaign.yaml)</source>
        <translation>战役 (*.campaign.yaml)</translation>
    </message>
    <message>
        <source>Campaign name</source>
        <translation>战役名称</translation>
    </message>
    <message>
        <source>Rename the Campaign</source>
        <translation>重命名战役</translation>
    </message>
    <message>
        <source>Add Missions…</source>
        <translation>添加任务…</translation>
    </message>
    <message>
        <source>Remove the Mission</source>
        <translation>移除任务</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Leads to</source>
        <translation>转到</translation>
    </message>
    <message>
        <source>Undo in the Campaign</source>
        <translation>撤销战役修改</translation>
    </message>
    <message>
        <source>Redo in the Campaign</source>
        <translation>重做战役修改</translation>
    </message>
    <message>
        <source>Save a Copy…</source>
        <translation>保存副本…</translation>
    </message>
    <message>
        <source>Save a Copy</source>
        <translation>保存副本</translation>
    </message>
    <message>
        <source>Play from Here</source>
        <translation>从这里试玩</translation>
    </message>
    <message>
        <source>Add Missions</source>
        <translation>添加任务</translation>
    </message>
    <message>
        <source>Missions (*.sortie.yaml *.ini);;All files (*)</source>
        <translation>任务 (*.sortie.yaml *.ini);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Move the Mission</source>
        <translation>移动任务</translation>
    </message>
    <message>
        <source>Change the Branches</source>
        <translation>修改分支</translation>
    </message>
    <message>
        <source>Open a campaign file, or choose File &gt; New Campaign.</source>
        <translation>请打开战役文件，或选择“文件 &gt; 新建战役”。</translation>
    </message>
    <message>
        <source>Save a copy of this sample to change it.</source>
        <translation>要修改此示例，请先保存副本。</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>战役</translation>
    </message>
    <message>
        <source>New Campaign…</source>
        <translation>新建战役…</translation>
    </message>
    <message>
        <source>the survivors</source>
        <translation>幸存者</translation>
    </message>
    <message>
        <source>%1% of the money</source>
        <translation>%1% 的资金</translation>
    </message>
    <message>
        <source>%1 up to %2</source>
        <translation>%1（最多 %2）</translation>
    </message>
    <message>
        <source>the timer</source>
        <translation>计时器</translation>
    </message>
    <message>
        <source>Inherits %1.</source>
        <translation>继承：%1。</translation>
    </message>
    <message>
        <source>Records its survivors.</source>
        <translation>记录幸存者。</translation>
    </message>
    <message>
        <source>(final mission)</source>
        <translation>（最终任务）</translation>
    </message>
    <message>
        <source>Mission</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Carry-over</source>
        <translation>继承</translation>
    </message>
    <message>
        <source>Offered as</source>
        <translation>选项文字</translation>
    </message>
    <message>
        <source>Change the Offer</source>
        <translation>修改选项文字</translation>
    </message>
    <message>
        <source>Compared with</source>
        <translation>比较对象</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Compare with a file</source>
        <translation>与文件比较</translation>
    </message>
    <message>
        <source>Stop comparing</source>
        <translation>停止比较</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>正在比较</translation>
    </message>
    <message>
        <source>Choose a file to see what differs from it.</source>
        <translation>选择一个文件，查看与它的差异。</translation>
    </message>
    <message>
        <source>Nothing differs from %1.</source>
        <translation>与 %1 没有差异。</translation>
    </message>
    <message>
        <source>Changes since %1: %2</source>
        <translation>相对 %1 的改动：%2</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Compare With File…</source>
        <translation>与文件比较…</translation>
    </message>
    <message>
        <source>Compare With Saved Version</source>
        <translation>与已保存的版本比较</translation>
    </message>
    <message>
        <source>Choose a game folder in the preferences to see the game&apos;s own messages here.</source>
        <translation>在首选项中选择游戏文件夹，即可在此看到游戏自带的消息。</translation>
    </message>
    <message>
        <source>the player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Pick on the map</source>
        <translation>在地图上选取</translation>
    </message>
    <message>
        <source>Go to it</source>
        <translation>转到</translation>
    </message>
    <message>
        <source>(several)</source>
        <translation>（多个）</translation>
    </message>
    <message>
        <source>Write a new message</source>
        <translation>编写新消息</translation>
    </message>
    <message>
        <source>New dialogue</source>
        <translation>新建对话</translation>
    </message>
    <message>
        <source>New team</source>
        <translation>新建小队</translation>
    </message>
    <message>
        <source>New variable</source>
        <translation>新建变量</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Unknown (%1)</source>
        <translation>未知（%1）</translation>
    </message>
    <message>
        <source>Sortie does not know this number. It is saved as it is.</source>
        <translation>Sortie 不认识这个编号，保存时会原样保留。</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Add condition</source>
        <translation>添加条件</translation>
    </message>
    <message>
        <source>Add step</source>
        <translation>添加步骤</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>动作</translation>
    </message>
    <message>
        <source>Add action</source>
        <translation>添加动作</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>更改“%1”</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>橙色</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>青色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>粉色</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>灰色</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另外 %1 个</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Another colour…</source>
        <translation>其他颜色…</translation>
    </message>
    <message>
        <source>(unknown value)</source>
        <translation>（未知值）</translation>
    </message>
    <message>
        <source>%1 becomes %2: the game counts in steps of %3 s.</source>
        <translation>%1 将变为 %2：游戏以 %3 秒为单位计时。</translation>
    </message>
    <message>
        <source>“%1” is not a number such as 0.25.</source>
        <translation>“%1”不是 0.25 这样的数字。</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>These differ in their properties. Select fewer to edit them.</source>
        <translation>所选内容的属性各不相同。请减少选择后再编辑。</translation>
    </message>
    <message>
        <source>Add property</source>
        <translation>添加属性</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>是或否</translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>Decimal number</source>
        <translation>小数</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Each property needs a name of its own.</source>
        <translation>每个属性都需要唯一的名称。</translation>
    </message>
    <message>
        <source>Property name</source>
        <translation>属性名称</translation>
    </message>
    <message>
        <source>Remove property</source>
        <translation>移除属性</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>What leads to victory</source>
        <translation>通向胜利的部分</translation>
    </message>
    <message>
        <source>Causes and effects of the selection</source>
        <translation>所选内容的因与果</translation>
    </message>
    <message>
        <source>About the graph</source>
        <translation>关系图说明</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Fit the graph</source>
        <translation>显示整个关系图</translation>
    </message>
    <message>
        <source>Own window</source>
        <translation>独立窗口</translation>
    </message>
    <message>
        <source>Laying out the graph</source>
        <translation>正在布局关系图</translation>
    </message>
    <message>
        <source>Solid: sets off. Dashed: is tested by. Red: stops.</source>
        <translation>实线：引发。虚线：被检测。红线：阻止。</translation>
    </message>
    <message>
        <source>Triggers and teams appear here, with what sets off what.</source>
        <translation>触发器、小队及其相互关系会显示在这里。</translation>
    </message>
    <message>
        <source>No trigger wins the mission.</source>
        <translation>没有任何触发器能赢得任务。</translation>
    </message>
    <message>
        <source>Select a trigger, a team or a variable.</source>
        <translation>请选择触发器、小队或变量。</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>关系图</translation>
    </message>
    <message>
        <source>New trigger</source>
        <translation>新建触发器</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>使用者</translation>
    </message>
    <message>
        <source>Select something on the map or in a table to edit it here.</source>
        <translation>在地图或表格中选择内容，即可在此编辑。</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检视器</translation>
    </message>
    <message>
        <source>North-east</source>
        <translation>东北</translation>
    </message>
    <message>
        <source>South-east</source>
        <translation>东南</translation>
    </message>
    <message>
        <source>South-west</source>
        <translation>西南</translation>
    </message>
    <message>
        <source>North-west</source>
        <translation>西北</translation>
    </message>
    <message>
        <source>%1 objects</source>
        <translation>%1 个对象</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>The computer may sell it</source>
        <translation>电脑可以出售它</translation>
    </message>
    <message>
        <source>The computer repairs it</source>
        <translation>电脑会修理它</translation>
    </message>
    <message>
        <source>Waypoint %1 is not on the map.</source>
        <translation>路径点 %1 不在地图上。</translation>
    </message>
    <message>
        <source>Waypoint %1, where the game opens its view</source>
        <translation>路径点 %1，游戏的初始视角在此</translation>
    </message>
    <message>
        <source>Waypoint %1</source>
        <translation>路径点 %1</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>初始值</translation>
    </message>
    <message>
        <source>Cell %1,%2</source>
        <translation>格子 %1,%2</translation>
    </message>
    <message>
        <source>End the dialogue</source>
        <translation>结束对话</translation>
    </message>
    <message>
        <source>The next line</source>
        <translation>下一句</translation>
    </message>
    <message>
        <source>Missing label “%1”</source>
        <translation>缺少标签“%1”</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Add choice</source>
        <translation>添加选项</translation>
    </message>
    <message>
        <source>Remove choice</source>
        <translation>移除选项</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>Offer this choice only if</source>
        <translation>仅在以下条件下提供此选项</translation>
    </message>
    <message>
        <source>When it is chosen</source>
        <translation>被选中时</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>说话人</translation>
    </message>
    <message>
        <source>Narrator</source>
        <translation>旁白</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>头像</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>然后</translation>
    </message>
    <message>
        <source>Show this line only if</source>
        <translation>仅在以下条件下显示此句</translation>
    </message>
    <message>
        <source>When it appears</source>
        <translation>显示时</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>台词</translation>
    </message>
    <message>
        <source>Add line</source>
        <translation>添加台词</translation>
    </message>
    <message>
        <source>Remove line</source>
        <translation>移除台词</translation>
    </message>
    <message>
        <source>Preview of %1</source>
        <translation>预览 %1</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>With the variables as they are now.</source>
        <translation>使用变量的当前值。</translation>
    </message>
    <message>
        <source>The dialogue has ended.</source>
        <translation>对话已结束。</translation>
    </message>
    <message>
        <source>Chosen in the palette</source>
        <translation>素材面板中所选</translation>
    </message>
    <message>
        <source>Resize Floor</source>
        <translation>调整楼层大小</translation>
    </message>
    <message>
        <source>Columns change</source>
        <translation>增减列的位置</translation>
    </message>
    <message>
        <source>On the right</source>
        <translation>右侧</translation>
    </message>
    <message>
        <source>On both sides</source>
        <translation>两侧</translation>
    </message>
    <message>
        <source>On the left</source>
        <translation>在左侧</translation>
    </message>
    <message>
        <source>Rows change</source>
        <translation>增减行的位置</translation>
    </message>
    <message>
        <source>At the bottom</source>
        <translation>底部</translation>
    </message>
    <message>
        <source>At the top</source>
        <translation>顶部</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>调整大小</translation>
    </message>
    <message>
        <source>Resize floor</source>
        <translation>调整楼层大小</translation>
    </message>
    <message>
        <source>Event layer</source>
        <translation>事件图层</translation>
    </message>
    <message>
        <source>The hero sets off the tile triggers on this layer.</source>
        <translation>主角会触发此图层上的图块触发器。</translation>
    </message>
    <message>
        <source>A floor of %1 × %2 cells</source>
        <translation>%1 × %2 格的楼层</translation>
    </message>
    <message>
        <source>Resize…</source>
        <translation>调整大小…</translation>
    </message>
    <message>
        <source>The current layer</source>
        <translation>当前图层</translation>
    </message>
    <message>
        <source>Layer name</source>
        <translation>图层名称</translation>
    </message>
    <message>
        <source>New Floor</source>
        <translation>新建楼层</translation>
    </message>
    <message>
        <source>New floor</source>
        <translation>新建楼层</translation>
    </message>
    <message>
        <source>Delete Floor</source>
        <translation>删除楼层</translation>
    </message>
    <message>
        <source>Delete floor</source>
        <translation>删除楼层</translation>
    </message>
    <message>
        <source>Resize Floor…</source>
        <translation>调整楼层大小…</translation>
    </message>
    <message>
        <source>Next Floor</source>
        <translation>下一个楼层</translation>
    </message>
    <message>
        <source>Previous Floor</source>
        <translation>上一个楼层</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>作用</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>A figure that is always shown, such as gold.</source>
        <translation>始终显示的数值，例如金币。</translation>
    </message>
    <message>
        <source>Shown in the inventory while the hero has any.</source>
        <translation>主角持有时显示在物品栏中。</translation>
    </message>
    <message>
        <source>Battles and wounds lower it, and at 0 the game is lost.</source>
        <translation>战斗和受伤会使其降低，降到 0 则游戏失败。</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>图标</translation>
    </message>
    <message>
        <source>Hero</source>
        <translation>主角</translation>
    </message>
    <message>
        <source>Attributes and items</source>
        <translation>属性和物品</translation>
    </message>
    <message>
        <source>Add attribute or item</source>
        <translation>添加属性或物品</translation>
    </message>
    <message>
        <source>Remove attribute or item</source>
        <translation>移除属性或物品</translation>
    </message>
    <message>
        <source>How many cells a noise carries</source>
        <translation>声响传播的格数</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>射击</translation>
    </message>
    <message>
        <source>Explosion</source>
        <translation>爆炸</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Settings of this floor</source>
        <translation>此楼层的设置</translation>
    </message>
    <message>
        <source>New layer</source>
        <translation>新建图层</translation>
    </message>
    <message>
        <source>Raise layer</source>
        <translation>上移图层</translation>
    </message>
    <message>
        <source>Lower layer</source>
        <translation>下移图层</translation>
    </message>
    <message>
        <source>Delete layer</source>
        <translation>删除图层</translation>
    </message>
    <message>
        <source>Change layer</source>
        <translation>修改图层</translation>
    </message>
    <message>
        <source>Move layer</source>
        <translation>移动图层</translation>
    </message>
    <message>
        <source>Add a Tile Sheet</source>
        <translation>添加图集</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Add sheet</source>
        <translation>添加图集</translation>
    </message>
    <message>
        <source>Tile width</source>
        <translation>图块宽度</translation>
    </message>
    <message>
        <source>Tile height</source>
        <translation>图块高度</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>边距</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>间距</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>不可通行</translation>
    </message>
    <message>
        <source>Nobody walks on it. A double click on a tile switches this too.</source>
        <translation>没有人能走上去。双击图块也可切换此项。</translation>
    </message>
    <message>
        <source>Sheets</source>
        <translation>图集</translation>
    </message>
    <message>
        <source>Remove sheet</source>
        <translation>移除图集</translation>
    </message>
    <message>
        <source>A cell of your game</source>
        <translation>游戏中的一个格子</translation>
    </message>
    <message>
        <source>Cell width</source>
        <translation>格子宽度</translation>
    </message>
    <message>
        <source>Cell height</source>
        <translation>格子高度</translation>
    </message>
    <message>
        <source>Based on</source>
        <translation>基于</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>精灵图</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>耐久</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>伤害</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>射程</translation>
    </message>
    <message>
        <source>Speed is in 256ths of a cell a frame. Sight and range are in cells. Damage 0 is unarmed.</source>
        <translation>速度的单位是每帧 1/256 格。视野和射程的单位是格。伤害为 0 表示没有武器。</translation>
    </message>
    <message>
        <source>Object types</source>
        <translation>对象类型</translation>
    </message>
    <message>
        <source>Add type</source>
        <translation>添加类型</translation>
    </message>
    <message>
        <source>Remove type</source>
        <translation>移除类型</translation>
    </message>
    <message>
        <source>Sheets and Types</source>
        <translation>图集和类型</translation>
    </message>
    <message>
        <source>Sheets and Types…</source>
        <translation>图集和类型…</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>离开</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圆形</translation>
    </message>
    <message>
        <source>Painted cells</source>
        <translation>绘制的格子</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>On entry</source>
        <translation>进入时</translation>
    </message>
    <message>
        <source>Add a Trigger</source>
        <translation>添加触发器</translation>
    </message>
    <message>
        <source>Start a Dialogue</source>
        <translation>开启对话</translation>
    </message>
    <message>
        <source>It is exported as an event trigger. Tagged cells: %1.</source>
        <translation>它将导出为事件触发器。标记格子：%1。</translation>
    </message>
    <message>
        <source>It cannot be exported. %1</source>
        <translation>它无法导出。%1</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Fires on the first entry, and then leaves the manager.</source>
        <translation>首次进入时触发，随后离开管理器。</translation>
    </message>
    <message>
        <source>On each entry</source>
        <translation>每次进入</translation>
    </message>
    <message>
        <source>Fires on each entry, and not while the subject stays inside.</source>
        <translation>每次进入时触发，主体停留在内时不触发。</translation>
    </message>
    <message>
        <source>When</source>
        <translation>何时</translation>
    </message>
    <message>
        <source>Do</source>
        <translation>执行</translation>
    </message>
    <message>
        <source>Only if</source>
        <translation>仅当</translation>
    </message>
    <message>
        <source>After its actions have ended</source>
        <translation>动作结束后</translation>
    </message>
    <message>
        <source>When the subject leaves</source>
        <translation>主体离开时</translation>
    </message>
    <message>
        <source>When it is added</source>
        <translation>加入时</translation>
    </message>
    <message>
        <source>Dormant until an action adds it</source>
        <translation>休眠，直到有动作加入它</translation>
    </message>
    <message>
        <source>New Region Trigger</source>
        <translation>新建区域触发器</translation>
    </message>
    <message>
        <source>Tiles of the sheet</source>
        <translation>图集中的图块</translation>
    </message>
    <message>
        <source>Add a picture that holds your tiles or sprites in a grid.</source>
        <translation>添加一张按网格排列图块或精灵图的图片。</translation>
    </message>
    <message>
        <source>The picture is missing.</source>
        <translation>图片缺失。</translation>
    </message>
    <message>
        <source>New Dialogue</source>
        <translation>新建对话</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>剧情</translation>
    </message>
    <message>
        <source>Dialogues and regions are listed here.</source>
        <translation>这里列出对话和区域。</translation>
    </message>
    <message>
        <source>Priority %1. Its tile vanishes when its actions have run.</source>
        <translation>优先级 %1。动作运行完后图块消失。</translation>
    </message>
    <message>
        <source>Priority %1. Its tile stays.</source>
        <translation>优先级 %1。图块保留。</translation>
    </message>
    <message>
        <source>One that your game registers</source>
        <translation>由你的游戏注册的类型</translation>
    </message>
    <message>
        <source>Type number</source>
        <translation>类型编号</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Blocks the way</source>
        <translation>挡住去路</translation>
    </message>
    <message>
        <source>While the tile is there, nobody can enter its cell.</source>
        <translation>图块存在时，没有人能进入它的格子。</translation>
    </message>
    <message>
        <source>On the map</source>
        <translation>在地图上</translation>
    </message>
    <message>
        <source>Tiles: %1.</source>
        <translation>图块数：%1。</translation>
    </message>
    <message>
        <source>Place Tiles</source>
        <translation>放置图块</translation>
    </message>
    <message>
        <source>Tile triggers, in order</source>
        <translation>图块触发器（按顺序）</translation>
    </message>
    <message>
        <source>%1.  %2 (%3, priority %4)</source>
        <translation>%1.  %2（%3，优先级 %4）</translation>
    </message>
    <message>
        <source>%1 does not run</source>
        <translation>%1 不会运行</translation>
    </message>
    <message>
        <source>None lies here.</source>
        <translation>这里没有。</translation>
    </message>
    <message>
        <source>New Tile Trigger</source>
        <translation>新建图块触发器</translation>
    </message>
    <message>
        <source>Search the palette</source>
        <translation>搜索素材</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>覆盖物</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>素材列表</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>素材</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>围墙</translation>
    </message>
    <message>
        <source>Ore and gems</source>
        <translation>矿石和宝石</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>农田</translation>
    </message>
    <message>
        <source>Crates</source>
        <translation>箱子</translation>
    </message>
    <message>
        <source>In this map</source>
        <translation>本地图所用</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Silence</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Silence All of This Kind</source>
        <translation>忽略所有此类问题</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Silenced</source>
        <translation>已忽略</translation>
    </message>
    <message>
        <source>Stop Silencing</source>
        <translation>取消忽略</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>未发现问题。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>The other problems are hidden.</source>
        <translation>其余问题已隐藏。</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>问题 (%1)</translation>
    </message>
    <message>
        <source>%1 is an ally of %2</source>
        <translation>%1 视 %2 为盟友</translation>
    </message>
    <message>
        <source>Change alliance</source>
        <translation>更改同盟</translation>
    </message>
    <message>
        <source>Alliances</source>
        <translation>同盟</translation>
    </message>
    <message>
        <source>Tanya counts as a civilian to evacuate</source>
        <translation>谭雅算作可撤离的平民</translation>
    </message>
    <message>
        <source>Airfields give no spy plane</source>
        <translation>机场不提供侦察机</translation>
    </message>
    <message>
        <source>Starting credits fill the silos</source>
        <translation>初始资金存入矿仓</translation>
    </message>
    <message>
        <source>Supply trucks leave a crate</source>
        <translation>补给卡车会掉落箱子</translation>
    </message>
    <message>
        <source>Official multiplayer map</source>
        <translation>官方多人地图</translation>
    </message>
    <message>
        <source>Return to the menu</source>
        <translation>返回菜单</translation>
    </message>
    <message>
        <source>Skip the score screen</source>
        <translation>跳过得分画面</translation>
    </message>
    <message>
        <source>Skip the choice of the next map</source>
        <translation>跳过下一张地图的选择</translation>
    </message>
    <message>
        <source>Play the ending and the credits</source>
        <translation>播放结局和制作人员名单</translation>
    </message>
    <message>
        <source>Remember the survivors</source>
        <translation>记住幸存者</translation>
    </message>
    <message>
        <source>From the previous mission</source>
        <translation>继承自上一个任务</translation>
    </message>
    <message>
        <source>Credits kept</source>
        <translation>保留资金</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Bring back its survivors</source>
        <translation>带回幸存者</translation>
    </message>
    <message>
        <source>Carry on with its timer</source>
        <translation>沿用计时器</translation>
    </message>
    <message>
        <source>Music and movies</source>
        <translation>音乐与影片</translation>
    </message>
    <message>
        <source>Intro</source>
        <translation>片头</translation>
    </message>
    <message>
        <source>Briefing</source>
        <translation>简报</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>开场</translation>
    </message>
    <message>
        <source>Victory %1</source>
        <translation>胜利 %1</translation>
    </message>
    <message>
        <source>Use Aftermath’s rules</source>
        <translation>使用《劫后余生》的规则</translation>
    </message>
    <message>
        <source>After a win</source>
        <translation>获胜之后</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Basics</source>
        <translation>基本</translation>
    </message>
    <message>
        <source>The game would drop the words after a semicolon.</source>
        <translation>游戏会丢弃分号之后的文字。</translation>
    </message>
    <message>
        <source>Briefing length</source>
        <translation>简报长度</translation>
    </message>
    <message>
        <source>%1 of %2 bytes: the game cuts off the rest.</source>
        <translation>%1 / %2 字节：超出部分会被游戏截断。</translation>
    </message>
    <message>
        <source>%1 of %2 bytes</source>
        <translation>%1 / %2 字节</translation>
    </message>
    <message>
        <source>Message %1</source>
        <translation>消息 %1</translation>
    </message>
    <message>
        <source>Remove message %1</source>
        <translation>移除消息 %1</translation>
    </message>
    <message>
        <source>Remove message</source>
        <translation>移除消息</translation>
    </message>
    <message>
        <source>Briefing text</source>
        <translation>简报文本</translation>
    </message>
    <message>
        <source>What the player reads before the mission</source>
        <translation>玩家在任务开始前读到的内容</translation>
    </message>
    <message>
        <source>The game’s MISSION.INI has a briefing for this file name, and shows that one instead.</source>
        <translation>游戏的 MISSION.INI 中有对应此文件名的简报，游戏会改为显示那一份。</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Triggers show these by number. Export writes them to a TUTORIAL.INI beside the mission.</source>
        <translation>触发器按编号显示这些消息。导出时，它们会写入任务旁的 TUTORIAL.INI。</translation>
    </message>
    <message>
        <source>New Message</source>
        <translation>新建消息</translation>
    </message>
    <message>
        <source>Base</source>
        <comment>of a rule</comment>
        <translation>基础值</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>覆盖值</translation>
    </message>
    <message>
        <source>Override a rule</source>
        <translation>覆盖规则</translation>
    </message>
    <message>
        <source>The game’s files hold whole hundreds.</source>
        <translation>游戏文件只能保存整百的数额。</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>边缘</translation>
    </message>
    <message>
        <source>Tech level</source>
        <translation>科技等级</translation>
    </message>
    <message>
        <source>IQ</source>
        <translation>智能</translation>
    </message>
    <message>
        <source>The player commands it too</source>
        <translation>玩家也可以指挥它</translation>
    </message>
    <message>
        <source>The computer builds at most</source>
        <translation>电脑的生产上限</translation>
    </message>
    <message>
        <source>Vehicles</source>
        <translation>载具</translation>
    </message>
    <message>
        <source>Infantry</source>
        <translation>步兵</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>建筑</translation>
    </message>
    <message>
        <source>Ships</source>
        <translation>舰船</translation>
    </message>
    <message>
        <source>A tick means that the house of the row does not attack that of the column. It holds one way only.</source>
        <translation>勾选表示该行的作战方不会攻击该列的作战方。同盟是单向的。</translation>
    </message>
    <message>
        <source>Houses</source>
        <translation>作战方</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Another figure</source>
        <translation>其他数值</translation>
    </message>
    <message>
        <source>Add another, such as 2TNK Cloakable=yes</source>
        <translation>添加其他数值，如 2TNK Cloakable=yes</translation>
    </message>
    <message>
        <source>Write a section, a key and a value, such as 2TNK Cloakable=yes.</source>
        <translation>请写出段名、键和值，例如 2TNK Cloakable=yes。</translation>
    </message>
    <message>
        <source>Search the rules</source>
        <translation>搜索规则</translation>
    </message>
    <message>
        <source>Only overrides</source>
        <translation>仅显示已覆盖的</translation>
    </message>
    <message>
        <source>Aftermath’s multiplayer figures are laid over these.</source>
        <translation>《劫后余生》的多人数值会覆盖这些数值。</translation>
    </message>
    <message>
        <source>Click a figure to override it, and empty it to go back to the base.</source>
        <translation>单击数值即可覆盖，清空则恢复基础值。</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Scenario Settings</source>
        <translation>场景设置</translation>
    </message>
    <message>
        <source>Walkthrough</source>
        <translation>攻略</translation>
    </message>
    <message>
        <source>What the player does</source>
        <translation>玩家的操作</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>Looking for a win</source>
        <translation>正在寻找获胜方法</translation>
    </message>
    <message>
        <source>Can this mission be won?</source>
        <translation>这个任务能获胜吗？</translation>
    </message>
    <message>
        <source>The solver tries what a player could do, for 20 seconds at most. It speaks of the logic, not of the difficulty.</source>
        <translation>求解器会尝试玩家可能的做法，最多 20 秒。它只判断逻辑，不判断难度。</translation>
    </message>
    <message>
        <source>It can be won</source>
        <translation>可以获胜</translation>
    </message>
    <message>
        <source>It cannot be won</source>
        <translation>无法获胜</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>无法确定</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>求解</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>监视</translation>
    </message>
    <message>
        <source>Can It Be &amp;Won?</source>
        <translation>能否获胜(&amp;W)？</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source> px</source>
        <translation>像素</translation>
    </message>
    <message>
        <source> ms</source>
        <translation>毫秒</translation>
    </message>
    <message>
        <source>It is inverted: a unit is inside only while it spans the whole location.</source>
        <translation>它是反向位置：单位只有横跨整个位置时才算在其中。</translation>
    </message>
    <message>
        <source>Location %1</source>
        <translation>位置 %1</translation>
    </message>
    <message>
        <source>%1 locations</source>
        <translation>%1 个位置</translation>
    </message>
    <message>
        <source>Takes in units on</source>
        <translation>包含以下高度的单位</translation>
    </message>
    <message>
        <source>Low ground</source>
        <translation>低地</translation>
    </message>
    <message>
        <source>Middle ground</source>
        <translation>中地</translation>
    </message>
    <message>
        <source>High ground</source>
        <translation>高地</translation>
    </message>
    <message>
        <source>Low air</source>
        <translation>低空</translation>
    </message>
    <message>
        <source>Middle air</source>
        <translation>中空</translation>
    </message>
    <message>
        <source>High air</source>
        <translation>高空</translation>
    </message>
    <message>
        <source>Owners</source>
        <translation>所有者</translation>
    </message>
    <message>
        <source>P%1</source>
        <translation>P%1</translation>
    </message>
    <message>
        <source>No player gets a copy, so it never runs.</source>
        <translation>没有玩家得到副本，因此它永远不会运行。</translation>
    </message>
    <message>
        <source>It runs as %1 copies, one for each player.</source>
        <translation>它以 %1 份副本运行，每个玩家一份。</translation>
    </message>
    <message>
        <source>It runs as %1 copies, with more than one for %2.</source>
        <translation>它以 %1 份副本运行，其中 %2 不止一份。</translation>
    </message>
    <message>
        <source>Triggers whose owners were merged: %1.</source>
        <translation>已合并所有者的触发器：%1 个。</translation>
    </message>
    <message>
        <source>Merge Owners</source>
        <translation>合并所有者</translation>
    </message>
    <message>
        <source>When all of these hold</source>
        <translation>当以下条件全部成立</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>动作</translation>
    </message>
    <message>
        <source>Always preserved</source>
        <translation>始终保留</translation>
    </message>
    <message>
        <source>The same as a Preserve Trigger action, without taking up an action.</source>
        <translation>效果与“保留触发器”动作相同，但不占用动作。</translation>
    </message>
    <message>
        <source>Add hyper triggers</source>
        <translation>添加加速触发器</translation>
    </message>
    <message>
        <source>New Scan Trigger</source>
        <translation>新建扫描触发器</translation>
    </message>
    <message>
        <source>Add Hyper Triggers</source>
        <translation>添加加速触发器</translation>
    </message>
    <message>
        <source>Computer (in game)</source>
        <translation>电脑（游戏中）</translation>
    </message>
    <message>
        <source>Human (in game)</source>
        <translation>人类（游戏中）</translation>
    </message>
    <message>
        <source>Player’s choice</source>
        <translation>玩家自选</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>棕色</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白色</translation>
    </message>
    <message>
        <source>Pale yellow</source>
        <translation>浅黄色</translation>
    </message>
    <message>
        <source>Tan</source>
        <translation>棕褐色</translation>
    </message>
    <message>
        <source>Dark aqua</source>
        <translation>深青色</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>控制</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>种族</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>势力</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Player %1: %2</source>
        <translation>玩家 %1：%2</translation>
    </message>
    <message>
        <source>Human, computer, rescuable and neutral slots run triggers. A human slot does so only when somebody plays it.</source>
        <translation>人类、电脑、可营救和中立的玩家位会运行触发器。人类玩家位只在有人加入时才运行。</translation>
    </message>
    <message>
        <source>Members: %1.</source>
        <translation>成员：%1。</translation>
    </message>
    <message>
        <source>Allied victory</source>
        <translation>同盟胜利</translation>
    </message>
    <message>
        <source>Shared vision</source>
        <translation>共享视野</translation>
    </message>
    <message>
        <source>Random start locations</source>
        <translation>随机起始位置</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>势力</translation>
    </message>
    <message>
        <source>Import trigger text</source>
        <translation>导入触发器文本</translation>
    </message>
    <message>
        <source>Triggers added at the end: %1.</source>
        <translation>已在末尾添加 %1 个触发器。</translation>
    </message>
    <message>
        <source>Remove the Earlier Ones</source>
        <translation>移除原有的触发器</translation>
    </message>
    <message>
        <source>Trigger text from Chkdraft</source>
        <translation>Chkdraft 的触发器文本</translation>
    </message>
    <message>
        <source>Import Trigger Text</source>
        <translation>导入触发器文本</translation>
    </message>
    <message>
        <source>Trigger text from ScmDraft or Sortie</source>
        <translation>ScmDraft 或 Sortie 的触发器文本</translation>
    </message>
    <message>
        <source>Export Trigger Text</source>
        <translation>导出触发器文本</translation>
    </message>
    <message>
        <source>Trigger text</source>
        <translation>触发器文本</translation>
    </message>
    <message>
        <source>The triggers were written to %1.</source>
        <translation>触发器已写入 %1。</translation>
    </message>
    <message>
        <source>Import Trigger Text…</source>
        <translation>导入触发器文本…</translation>
    </message>
    <message>
        <source>Export Trigger Text…</source>
        <translation>导出触发器文本…</translation>
    </message>
    <message>
        <source>Which text</source>
        <translation>选择文本</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Find in the text</source>
        <translation>在文本中查找</translation>
    </message>
    <message>
        <source>Go to the error</source>
        <translation>转到错误</translation>
    </message>
    <message>
        <source>Discard the faulty text</source>
        <translation>放弃有误的文本</translation>
    </message>
    <message>
        <source>Edit trigger text</source>
        <translation>编辑触发器文本</translation>
    </message>
    <message>
        <source>Text (error)</source>
        <translation>文本（有错误）</translation>
    </message>
    <message>
        <source>The map keeps its last good triggers.</source>
        <translation>地图保留上一次正确的触发器。</translation>
    </message>
    <message>
        <source>The text does not contain “%1”.</source>
        <translation>文本中没有“%1”。</translation>
    </message>
    <message>
        <source>Shields</source>
        <translation>护盾</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>能量</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>资源</translation>
    </message>
    <message>
        <source>In the hangar</source>
        <translation>机库数量</translation>
    </message>
    <message>
        <source>Cloaked</source>
        <translation>隐形</translation>
    </message>
    <message>
        <source>Burrowed</source>
        <translation>潜地</translation>
    </message>
    <message>
        <source>Hallucinated</source>
        <translation>幻象</translation>
    </message>
    <message>
        <source>Lifted off</source>
        <translation>已起飞</translation>
    </message>
    <message>
        <source>Invincible</source>
        <translation>无敌</translation>
    </message>
    <message>
        <source>Create Unit with Properties gives its units the properties of one of these slots.</source>
        <translation>“创建带属性的单位”会把其中一个属性槽的属性赋予单位。</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>生命值</translation>
    </message>
    <message>
        <source>Unit properties</source>
        <translation>单位属性</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>序号</translation>
    </message>
    <message>
        <source>Enable trigger</source>
        <translation>启用触发器</translation>
    </message>
    <message>
        <source>Disable trigger</source>
        <translation>禁用触发器</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>调整顺序</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Locations</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>开关</translation>
    </message>
    <message>
        <source>Globals</source>
        <translation>全局变量</translation>
    </message>
    <message>
        <source>New Variable</source>
        <translation>新建变量</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Variables and waypoints are listed here.</source>
        <translation>变量和路径点会列在这里。</translation>
    </message>
    <message>
        <source>The clipboard holds no triggers or teams that Sortie can read: %1</source>
        <translation>剪贴板中没有 Sortie 能读取的触发器或小队：%1</translation>
    </message>
    <message>
        <source>Pasted.</source>
        <translation>已粘贴。</translation>
    </message>
    <message>
        <source>Nothing matches the search.</source>
        <translation>没有匹配的结果。</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>Count %1</source>
        <translation>数量 %1</translation>
    </message>
    <message>
        <source>Member %1</source>
        <translation>成员 %1</translation>
    </message>
    <message>
        <source>Remove member %1</source>
        <translation>移除成员 %1</translation>
    </message>
    <message>
        <source>Add member</source>
        <translation>添加成员</translation>
    </message>
    <message>
        <source>Enters along this edge</source>
        <translation>沿此边缘入场</translation>
    </message>
    <message>
        <source>Enters</source>
        <translation>入场</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>出发</translation>
    </message>
    <message>
        <source>Move waypoint</source>
        <translation>移动路径点</translation>
    </message>
    <message>
        <source>Select a team to draw its route</source>
        <translation>选择一支小队以绘制路线</translation>
    </message>
    <message>
        <source>Add a move</source>
        <translation>添加移动</translation>
    </message>
    <message>
        <source>Remove a step</source>
        <translation>移除步骤</translation>
    </message>
    <message>
        <source>Add a move, or drag the waypoint</source>
        <translation>添加移动，或拖动路径点</translation>
    </message>
    <message>
        <source>Draw Team Route</source>
        <translation>绘制小队路线</translation>
    </message>
    <message>
        <source>Overfull: %1 passengers for %2 seats.</source>
        <translation>超载：%1 名乘客，只有 %2 个座位。</translation>
    </message>
    <message>
        <source>Passengers take %1 of %2 seats.</source>
        <translation>乘客占用 %1 个座位，共 %2 个。</translation>
    </message>
    <message>
        <source>It recruits units that are on the map, the nearest to its origin first.</source>
        <translation>它招募地图上已有的单位，离起点近的优先。</translation>
    </message>
    <message>
        <source>As a reinforcement it starts at its origin.</source>
        <translation>作为援军时，它从起点出发。</translation>
    </message>
    <message>
        <source>No cell of its edge lets it in, so it may be stuck outside the map.</source>
        <translation>所在边缘没有可供入场的格子，它可能被困在地图之外。</translation>
    </message>
    <message>
        <source>Without an origin, it enters anywhere along its house’s edge.</source>
        <translation>没有起点时，它会从其作战方边缘的任意位置入场。</translation>
    </message>
    <message>
        <source>As a reinforcement it enters at %1, on the edge nearest to its origin.</source>
        <translation>作为援军时，它从离起点最近的边缘入场，位于%1。</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>Draw Route on the Map</source>
        <translation>在地图上绘制路线</translation>
    </message>
    <message>
        <source>%1 teams</source>
        <translation>%1 支小队</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation>行为</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>It may take members from teams of a lower priority.</source>
        <translation>它可以从优先级更低的小队抽调成员。</translation>
    </message>
    <message>
        <source>How many of these teams the computer keeps going by itself.</source>
        <translation>电脑自行维持的此类小队的数量。</translation>
    </message>
    <message>
        <source>Each member carries this trigger in place of its own.</source>
        <translation>每名成员都会携带此触发器，取代其原有的触发器。</translation>
    </message>
    <message>
        <source>For the designer</source>
        <translation>设计者备忘</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>作用</translation>
    </message>
    <message>
        <source>New Team</source>
        <translation>新建小队</translation>
    </message>
    <message>
        <source>A team is a group of units with a script. Add the first one with New team.</source>
        <translation>小队是一组带脚本的单位。点击“新建小队”添加第一支。</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>The scenario has changed since these results.</source>
        <translation>得出这些结果之后，场景已有改动。</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>未运行</translation>
    </message>
    <message>
        <source>No tests yet. Play, then choose Play &gt; Save as Mission Test.</source>
        <translation>还没有测试。请先试玩，再选择“试玩 &gt; 另存为任务测试”。</translation>
    </message>
    <message>
        <source>Running mission tests</source>
        <translation>正在运行任务测试</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>未通过</translation>
    </message>
    <message>
        <source>%1 of %2 passed.</source>
        <translation>%2 个中通过了 %1 个。</translation>
    </message>
    <message>
        <source>Run All</source>
        <translation>全部运行</translation>
    </message>
    <message>
        <source>Save the scenario first: its tests go in the same folder.</source>
        <translation>请先保存场景：它的测试放在同一个文件夹中。</translation>
    </message>
    <message>
        <source>Save as Mission Test</source>
        <translation>另存为任务测试</translation>
    </message>
    <message>
        <source>Mission tests (*.test.yaml)</source>
        <translation>任务测试 (*.test.yaml)</translation>
    </message>
    <message>
        <source>That test exists already. Choose it by its full name to replace it.</source>
        <translation>该测试已存在。如要替换，请用完整的文件名选择它。</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Save as &amp;Mission Test…</source>
        <translation>另存为任务测试(&amp;M)…</translation>
    </message>
    <message>
        <source>Run Mission &amp;Tests</source>
        <translation>运行任务测试(&amp;T)</translation>
    </message>
    <message>
        <source>Fires the first time that its events are true, and is then gone from every cell and object. Other editors call this temporary or volatile.</source>
        <translation>在事件首次成立时触发，随后从所有格子和对象上消失。其他编辑器称之为 temporary 或 volatile。</translation>
    </message>
    <message>
        <source>Fires when the event has happened to every tagged object and cell, such as when the last of them is destroyed. Other editors call this semi-persistent.</source>
        <translation>当每个被标记的对象和格子都发生了该事件时触发，例如其中最后一个被摧毁时。其他编辑器称之为 semi-persistent。</translation>
    </message>
    <message>
        <source>Fires whenever its events are true, and starts its elapsed time again. With an event that stays true, that is every frame. Other editors call this persistent.</source>
        <translation>每当事件成立就触发，并重新开始计时。若事件一直成立，则每帧都会触发。其他编辑器称之为 persistent。</translation>
    </message>
    <message>
        <source>Only the first event counts.</source>
        <translation>只看第一个事件。</translation>
    </message>
    <message>
        <source>Fires when both events are true at the same moment.</source>
        <translation>两个事件同时成立时触发。</translation>
    </message>
    <message>
        <source>Fires when either event is true.</source>
        <translation>任一事件成立时触发。</translation>
    </message>
    <message>
        <source>The first event runs the first action, and the second event the second. Unless it repeats, whichever comes first spends the trigger.</source>
        <translation>第一个事件执行第一个动作，第二个事件执行第二个动作。若不重复，先发生的事件就会用掉该触发器。</translation>
    </message>
    <message>
        <source>Tagged cells: %1. Tagged objects: %2.</source>
        <translation>已标记格子：%1。已标记对象：%2。</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>所有者</translation>
    </message>
    <message>
        <source>Event 1</source>
        <translation>事件 1</translation>
    </message>
    <message>
        <source>Combine</source>
        <translation>组合</translation>
    </message>
    <message>
        <source>Event 2</source>
        <translation>事件 2</translation>
    </message>
    <message>
        <source>Action 1</source>
        <translation>动作 1</translation>
    </message>
    <message>
        <source>Action 2</source>
        <translation>动作 2</translation>
    </message>
    <message>
        <source>Tag Cells and Objects</source>
        <translation>标记格子和对象</translation>
    </message>
    <message>
        <source>New Event Trigger</source>
        <translation>新建事件触发器</translation>
    </message>
    <message>
        <source>Tag the cells that spring the ambush, then give its team members and a route.</source>
        <translation>标记引发伏击的格子，再为其小队设置成员和路线。</translation>
    </message>
    <message>
        <source>Delay After an Event</source>
        <translation>事件后延时</translation>
    </message>
    <message>
        <source>The first trigger sets a global and the second fires a minute later. Choose the first one&apos;s event and the second one&apos;s action.</source>
        <translation>第一个触发器设置全局变量，第二个在一分钟后触发。请为前者选择事件，为后者选择动作。</translation>
    </message>
    <message>
        <source>Periodic Waves</source>
        <translation>周期性进攻</translation>
    </message>
    <message>
        <source>A wave arrives every two minutes. Give its team members and a route.</source>
        <translation>每两分钟来一波。请为其小队设置成员和路线。</translation>
    </message>
    <message>
        <source>Timed Mission</source>
        <translation>限时任务</translation>
    </message>
    <message>
        <source>The player loses when ten minutes have run out. Change the time in the first trigger.</source>
        <translation>十分钟耗尽时玩家失败。可在第一个触发器中修改时间。</translation>
    </message>
    <message>
        <source>Win When All Are Destroyed</source>
        <translation>全部摧毁即获胜</translation>
    </message>
    <message>
        <source>The player wins when the enemy has nothing left, and loses the same way. Both need something on the map from the start.</source>
        <translation>敌方一无所有时玩家获胜，反之则失败。双方一开始都需要在地图上有东西。</translation>
    </message>
    <message>
        <source>Protect a Unit</source>
        <translation>保护单位</translation>
    </message>
    <message>
        <source>The player loses when any object with this trigger is destroyed. Tag those that must survive.</source>
        <translation>任何带有此触发器的对象被摧毁，玩家即失败。请标记必须存活的对象。</translation>
    </message>
    <message>
        <source>Recipe: %1</source>
        <translation>模板：%1</translation>
    </message>
    <message>
        <source>%1 triggers</source>
        <translation>%1 个触发器</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>A disabled trigger stays in the scenario and never fires.</source>
        <translation>被禁用的触发器仍保留在场景中，但永不触发。</translation>
    </message>
    <message>
        <source>Move to Folder</source>
        <translation>移到文件夹</translation>
    </message>
    <message>
        <source>Move to folder</source>
        <translation>移到文件夹</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>新建文件夹</translation>
    </message>
    <message>
        <source>No Folder</source>
        <translation>无文件夹</translation>
    </message>
    <message>
        <source>Enable</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>Disable</source>
        <translation>禁用</translation>
    </message>
    <message>
        <source>Triggers make things happen. Add the first one with New trigger.</source>
        <translation>触发器让事情发生。点击“新建触发器”添加第一个。</translation>
    </message>
    <message>
        <source>Recipes</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>Usages</source>
        <translation>引用</translation>
    </message>
    <message>
        <source>These use %1:</source>
        <translation>以下内容使用了 %1：</translation>
    </message>
    <message>
        <source>%1 is still in use.</source>
        <translation>%1 仍在使用中。</translation>
    </message>
    <message>
        <source>Some of these are still in use.</source>
        <translation>其中一些仍在使用中。</translation>
    </message>
    <message>
        <source>%1 uses %2</source>
        <translation>%1 使用了 %2</translation>
    </message>
    <message>
        <source>Delete Anyway</source>
        <translation>仍然删除</translation>
    </message>
    <message>
        <source>Show Usages</source>
        <translation>显示引用</translation>
    </message>
    <message>
        <source>Find Usages</source>
        <translation>查找引用</translation>
    </message>
    <message>
        <source>Back to Editing</source>
        <translation>返回编辑</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Mission failed</source>
        <translation>任务失败</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Mission accomplished</source>
        <translation>任务完成</translation>
    </message>
    <message>
        <source>Units destroyed</source>
        <translation>消灭单位</translation>
    </message>
    <message>
        <source>Buildings destroyed</source>
        <translation>摧毁建筑</translation>
    </message>
    <message>
        <source>The campaign is over</source>
        <translation>战役结束</translation>
    </message>
    <message>
        <source>Choose the next mission</source>
        <translation>选择下一个任务</translation>
    </message>
    <message>
        <source>Play the Campaign</source>
        <translation>试玩战役</translation>
    </message>
    <message>
        <source>Play with Carried State</source>
        <translation>带继承状态试玩</translation>
    </message>
    <message>
        <source>Credits left</source>
        <translation>剩余资金</translation>
    </message>
    <message>
        <source>Seconds on the timer</source>
        <translation>计时器剩余秒数</translation>
    </message>
    <message>
        <source>This mission&apos;s settings do not inherit it.</source>
        <translation>此任务的设置不继承这一项。</translation>
    </message>
    <message>
        <source>As left by winning %1</source>
        <translation>赢得 %1 后留下的对象</translation>
    </message>
    <message>
        <source>As placed in %1</source>
        <translation>%1 中放置的对象</translation>
    </message>
    <message>
        <source>Play with Carried State…</source>
        <translation>带继承状态试玩…</translation>
    </message>
    <message>
        <source>Triggers that never fired</source>
        <translation>从未触发的触发器</translation>
    </message>
    <message>
        <source>Play the mission to see which triggers never fire.</source>
        <translation>试玩任务，即可查看哪些触发器从未触发。</translation>
    </message>
    <message>
        <source>Every trigger has fired.</source>
        <translation>所有触发器都已触发。</translation>
    </message>
    <message>
        <source>Triggers that fired: %1 of %2. These never did:</source>
        <translation>已触发 %1 个触发器（共 %2 个）。以下从未触发：</translation>
    </message>
    <message>
        <source>&amp;Toggle Breakpoint</source>
        <translation>切换断点(&amp;T)</translation>
    </message>
    <message>
        <source>Remove All Breakpoints</source>
        <translation>移除所有断点</translation>
    </message>
    <message>
        <source>&amp;Why?</source>
        <translation>为什么？(&amp;W)</translation>
    </message>
    <message>
        <source>Explain the Outcome</source>
        <translation>解释结局</translation>
    </message>
    <message>
        <source>Show What Never Fired</source>
        <translation>显示从未触发的触发器</translation>
    </message>
    <message>
        <source>Replayed to %1 with your change. Nothing differs so far.</source>
        <translation>已按你的修改重放到 %1。目前没有差异。</translation>
    </message>
    <message>
        <source>Replayed to %1 with your change. The run now differs:</source>
        <translation>已按你的修改重放到 %1。运行出现了差异：</translation>
    </message>
    <message>
        <source>Go There</source>
        <translation>转到该处</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖率</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Paused: %1</source>
        <translation>已暂停：%1</translation>
    </message>
    <message>
        <source>Event log</source>
        <translation>事件日志</translation>
    </message>
    <message>
        <source>Which events to show</source>
        <translation>显示哪些事件</translation>
    </message>
    <message>
        <source>Main events</source>
        <translation>主要事件</translation>
    </message>
    <message>
        <source>%1 (one of %2 like it)</source>
        <translation>%1（同类命令共 %2 条）</translation>
    </message>
    <message>
        <source>Frame %1. Double-click to go there.</source>
        <translation>第 %1 帧。双击可转到该处。</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>Suspended</source>
        <translation>已挂起</translation>
    </message>
    <message>
        <source>Regrouping</source>
        <translation>集结中</translation>
    </message>
    <message>
        <source>Recruiting</source>
        <translation>招募中</translation>
    </message>
    <message>
        <source>Win blocked</source>
        <translation>胜利受阻</translation>
    </message>
    <message>
        <source>Win pending</source>
        <translation>即将胜利</translation>
    </message>
    <message>
        <source>Loss pending</source>
        <translation>即将失败</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>未定</translation>
    </message>
    <message>
        <source>%1, stopped</source>
        <translation>%1，已停止</translation>
    </message>
    <message>
        <source>Pause when it changes or begins</source>
        <translation>在它改变或开始时暂停</translation>
    </message>
    <message>
        <source>Breakpoint</source>
        <translation>断点</translation>
    </message>
    <message>
        <source>Objects: %1</source>
        <translation>对象：%1</translation>
    </message>
    <message>
        <source>Power made</source>
        <translation>发电量</translation>
    </message>
    <message>
        <source>Power used</source>
        <translation>耗电量</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结局</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>What wins?</source>
        <translation>如何获胜？</translation>
    </message>
    <message>
        <source>Play the mission, then select a trigger or a team to see what it waits for.</source>
        <translation>试玩任务，然后选择触发器或小队，查看它在等待什么。</translation>
    </message>
    <message>
        <source>From the last run, at %1.</source>
        <translation>来自上一次运行的 %1。</translation>
    </message>
    <message>
        <source>Tagged Cells and Waypoints in Play</source>
        <translation>试玩时显示标记格子和路径点</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>为什么？</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>Time: %1. Triggers that fired: %2 of %3.</source>
        <translation>用时 %1。已触发 %2 个触发器（共 %3 个）。</translation>
    </message>
    <message>
        <source>Selected: %1</source>
        <translation>已选择：%1</translation>
    </message>
    <message>
        <source>passengers: %1</source>
        <translation>乘客：%1</translation>
    </message>
    <message>
        <source>Paused in the past. An order starts a new run from here.</source>
        <translation>已暂停在过去。下达命令将从这里开始新的运行。</translation>
    </message>
    <message>
        <source>Replaying. An order starts a new run from here.</source>
        <translation>正在重放。下达命令将从这里开始新的运行。</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>This mission has no briefing.</source>
        <translation>此任务没有简报。</translation>
    </message>
    <message>
        <source>This run differs from the game:</source>
        <translation>这次运行与游戏有所不同：</translation>
    </message>
    <message>
        <source>Show the Briefing</source>
        <translation>显示简报</translation>
    </message>
    <message>
        <source>Walk there</source>
        <translation>走到那里</translation>
    </message>
    <message>
        <source>Arrows: walk. Enter or a digit: answer. Shift: select.</source>
        <translation>方向键：行走。Enter 或数字：回答。Shift：选择。</translation>
    </message>
    <message>
        <source>%1: %2 inside</source>
        <translation>%1：内有 %2 个</translation>
    </message>
    <message>
        <source>Region Triggers and Noises</source>
        <translation>区域触发器和声响</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>On hold</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Click to build or place it. Right-click to hold, and again to cancel.</source>
        <translation>单击以建造或放置。右键暂停，再次右键取消。</translation>
    </message>
    <message>
        <source>Click when it is ready, then click the target.</source>
        <translation>就绪后单击它，再单击目标。</translation>
    </message>
    <message>
        <source>What can be built</source>
        <translation>可建造的项目</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>出售</translation>
    </message>
    <message>
        <source>Credits: %1</source>
        <translation>资金：%1</translation>
    </message>
    <message>
        <source>Power: %1 / %2</source>
        <translation>电力：%1 / %2</translation>
    </message>
    <message>
        <source>Place the building</source>
        <translation>放置建筑</translation>
    </message>
    <message>
        <source>Choose the unit to shift</source>
        <translation>选择要传送的单位</translation>
    </message>
    <message>
        <source>Choose the target</source>
        <translation>选择目标</translation>
    </message>
    <message>
        <source>Nothing can be built: the player has no factory.</source>
        <translation>无法建造：玩家没有生产建筑。</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>建造</translation>
    </message>
    <message>
        <source>D&amp;irector</source>
        <translation>导演(&amp;I)</translation>
    </message>
    <message>
        <source>Teleport the selection here</source>
        <translation>将所选对象传送到这里</translation>
    </message>
    <message>
        <source>Build at Once</source>
        <translation>立即建造</translation>
    </message>
    <message>
        <source>Spawn</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Put it here</source>
        <translation>放在这里</translation>
    </message>
    <message>
        <source>Set Credits</source>
        <translation>设置资金</translation>
    </message>
    <message>
        <source>Set the Mission Timer</source>
        <translation>设置任务计时器</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Director</source>
        <translation>导演</translation>
    </message>
    <message>
        <source>Change the running mission to reach the part under test</source>
        <translation>改变正在运行的任务，直达要测试的部分</translation>
    </message>
    <message>
        <source>Destroy the Selection</source>
        <translation>摧毁所选对象</translation>
    </message>
    <message>
        <source>Damage the Selection</source>
        <translation>伤害所选对象</translation>
    </message>
    <message>
        <source>Teleport the Selection…</source>
        <translation>传送所选对象…</translation>
    </message>
    <message>
        <source>Capture the Selection</source>
        <translation>占领所选对象</translation>
    </message>
    <message>
        <source>Spy on the Selection</source>
        <translation>渗透所选对象</translation>
    </message>
    <message>
        <source>Evacuate the Selection</source>
        <translation>撤离所选对象</translation>
    </message>
    <message>
        <source>Spawn…</source>
        <translation>生成…</translation>
    </message>
    <message>
        <source>Build at Once…</source>
        <translation>立即建造…</translation>
    </message>
    <message>
        <source>Set Credits…</source>
        <translation>设置资金…</translation>
    </message>
    <message>
        <source>Set a Global or Variable…</source>
        <translation>设置全局变量或变量…</translation>
    </message>
    <message>
        <source>Set the Mission Timer…</source>
        <translation>设置任务计时器…</translation>
    </message>
    <message>
        <source>Take Control of a House…</source>
        <translation>控制作战方…</translation>
    </message>
    <message>
        <source>The selection is now group %1.</source>
        <translation>所选单位已编为第 %1 队。</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Ctrl: force an attack. Ctrl+1 to 9: make a group.</source>
        <translation>Ctrl：强制攻击。Ctrl+1 到 9：编队。</translation>
    </message>
    <message>
        <source>Go here, fighting on the way</source>
        <translation>前往这里，沿途交战</translation>
    </message>
    <message>
        <source>Or&amp;ders</source>
        <translation>命令(&amp;D)</translation>
    </message>
    <message>
        <source>Stop Moving</source>
        <translation>停止移动</translation>
    </message>
    <message>
        <source>Guard the Area</source>
        <translation>区域警戒</translation>
    </message>
    <message>
        <source>Attack-Move To…</source>
        <translation>攻击移动到…</translation>
    </message>
    <message>
        <source>Deploy or Unload</source>
        <translation>展开或卸载</translation>
    </message>
    <message>
        <source>Select the Whole Army</source>
        <translation>选择全军</translation>
    </message>
    <message>
        <source>Look at the Start</source>
        <translation>查看起点</translation>
    </message>
    <message>
        <source>Start with the player&apos;s units here</source>
        <translation>让玩家的单位从这里开始</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>播放速度</translation>
    </message>
    <message>
        <source>Play with the Units at the &amp;Cursor</source>
        <translation>从光标处开始试玩(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>重新开始(&amp;R)</translation>
    </message>
    <message>
        <source>P&amp;ause</source>
        <translation>暂停(&amp;A)</translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <translation>继续(&amp;O)</translation>
    </message>
    <message>
        <source>Step One &amp;Frame</source>
        <translation>前进一帧(&amp;F)</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>后退一帧(&amp;B)</translation>
    </message>
    <message>
        <source>Run to the &amp;Next Firing</source>
        <translation>运行到下一次触发(&amp;N)</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>较快</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>较慢</translation>
    </message>
    <message>
        <source>See Through the S&amp;hroud</source>
        <translation>透视黑幕(&amp;H)</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Play Options</source>
        <translation>试玩选项</translation>
    </message>
    <message>
        <source>Random seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Play as</source>
        <translation>扮演</translation>
    </message>
    <message>
        <source>As the scenario says</source>
        <translation>按场景设定</translation>
    </message>
    <message>
        <source>Game speed</source>
        <translation>游戏速度</translation>
    </message>
    <message>
        <source>Slowest</source>
        <translation>最慢</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>慢</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>快</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>最快</translation>
    </message>
    <message>
        <source>Input scripts (*.input);;All files (*)</source>
        <translation>输入脚本 (*.input);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Play an Input Script</source>
        <translation>运行输入脚本</translation>
    </message>
    <message>
        <source>Save the Commands</source>
        <translation>保存命令</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Play Options…</source>
        <translation>试玩选项…</translation>
    </message>
    <message>
        <source>Play an Input Script…</source>
        <translation>运行输入脚本…</translation>
    </message>
    <message>
        <source>Save the Commands…</source>
        <translation>保存命令…</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>缺席</translation>
    </message>
    <message>
        <source>Ore</source>
        <translation>矿石</translation>
    </message>
    <message>
        <source>Gas</source>
        <translation>瓦斯</translation>
    </message>
    <message>
        <source>Custom score</source>
        <translation>自定义得分</translation>
    </message>
    <message>
        <source>Waits in %1</source>
        <translation>在 %1 中等待</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
    <message>
        <source>Deaths: %1</source>
        <translation>死亡数：%1</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>Switches that are set</source>
        <translation>已设置的开关</translation>
    </message>
    <message>
        <source>Owned as</source>
        <translation>副本来源</translation>
    </message>
    <message>
        <source>Execution order</source>
        <translation>执行顺序</translation>
    </message>
    <message>
        <source>Sweep %1, on frame %2</source>
        <translation>第 %1 次扫描，第 %2 帧</translation>
    </message>
    <message>
        <source>Sweeps so far: %1</source>
        <translation>已扫描 %1 次</translation>
    </message>
    <message>
        <source>Copies: %1. Each sweep runs them in this order.</source>
        <translation>共 %1 份副本。每次扫描都按此顺序运行。</translation>
    </message>
    <message>
        <source>Ore and gas</source>
        <translation>矿石和瓦斯</translation>
    </message>
    <message>
        <source>%1 (goal: %2)</source>
        <translation>%1（目标：%2）</translation>
    </message>
    <message>
        <source>Ore %1    Gas %2</source>
        <translation>矿石 %1    瓦斯 %2</translation>
    </message>
    <message>
        <source>Countdown %1, paused</source>
        <translation>倒计时 %1，已暂停</translation>
    </message>
    <message>
        <source>Countdown %1</source>
        <translation>倒计时 %1</translation>
    </message>
    <message>
        <source>Paused by a trigger</source>
        <translation>已被触发器暂停</translation>
    </message>
    <message>
        <source>Objectives:</source>
        <translation>任务目标：</translation>
    </message>
    <message>
        <source>Locations in Play</source>
        <translation>试玩中的位置</translation>
    </message>
    <message>
        <source>Objectives in Play</source>
        <translation>试玩中的任务目标</translation>
    </message>
    <message>
        <source>Step One Copy</source>
        <translation>单步执行一份副本</translation>
    </message>
    <message>
        <source>Next Copy</source>
        <translation>下一份副本</translation>
    </message>
    <message>
        <source>Step to a Copy That Runs</source>
        <translation>执行到下一份会运行的副本</translation>
    </message>
    <message>
        <source>Next That Runs</source>
        <translation>下一份会运行的</translation>
    </message>
    <message>
        <source>Step to the End of the Sweep</source>
        <translation>执行到本次扫描结束</translation>
    </message>
    <message>
        <source>End of Sweep</source>
        <translation>扫描结束</translation>
    </message>
    <message>
        <source>Set Ore and Gas</source>
        <translation>设置矿石和瓦斯</translation>
    </message>
    <message>
        <source>Set the Countdown</source>
        <translation>设置倒计时</translation>
    </message>
    <message>
        <source>Kill the Selection in Combat</source>
        <translation>在战斗中击杀所选单位</translation>
    </message>
    <message>
        <source>Set Ore and Gas…</source>
        <translation>设置矿石和瓦斯…</translation>
    </message>
    <message>
        <source>Set the Countdown…</source>
        <translation>设置倒计时…</translation>
    </message>
    <message>
        <source>Run Order</source>
        <translation>执行顺序</translation>
    </message>
    <message>
        <source>No copy is left to run.</source>
        <translation>已没有可运行的副本。</translation>
    </message>
    <message>
        <source>Without the theater&apos;s palette, Sortie draws everything in its own art.</source>
        <translation>缺少此地形风格的调色板，Sortie 将全部使用自带图像。</translation>
    </message>
    <message>
        <source>Sortie&apos;s own art stands in for pictures that the game folder lacks (%1): %2</source>
        <translation>游戏文件夹缺少的图片（%1 个）已用 Sortie 自带图像代替：%2</translation>
    </message>
    <message>
        <source>The sheet “%1” has no picture that Sortie can show.</source>
        <translation>图集“%1”没有 Sortie 能显示的图片。</translation>
    </message>
    <message>
        <source>Change the bounds</source>
        <translation>更改边界</translation>
    </message>
    <message>
        <source>Move this edge</source>
        <translation>移动这条边</translation>
    </message>
    <message>
        <source>Move the bounds</source>
        <translation>移动边界</translation>
    </message>
    <message>
        <source>Draw new bounds</source>
        <translation>重画边界</translation>
    </message>
    <message>
        <source>Playable Bounds</source>
        <translation>可玩边界</translation>
    </message>
    <message>
        <source>Paste here</source>
        <translation>粘贴到此处</translation>
    </message>
    <message>
        <source>Shift: paste several.</source>
        <translation>Shift：连续粘贴。</translation>
    </message>
    <message>
        <source>What you copied belongs to another game.</source>
        <translation>所复制的内容属于另一个游戏。</translation>
    </message>
    <message>
        <source>Remove from the base plan</source>
        <translation>从基地规划中移除</translation>
    </message>
    <message>
        <source>Add to the base plan</source>
        <translation>加入基地规划</translation>
    </message>
    <message>
        <source>Choose or move</source>
        <translation>选择或移动</translation>
    </message>
    <message>
        <source>Click a building, or choose one in the palette.</source>
        <translation>单击一座建筑，或在素材面板中选择。</translation>
    </message>
    <message>
        <source>House of the base plan</source>
        <translation>基地规划所属的作战方</translation>
    </message>
    <message>
        <source>Change the base plan&apos;s house</source>
        <translation>更改基地规划的作战方</translation>
    </message>
    <message>
        <source>Place in the build order</source>
        <translation>在建造顺序中的位置</translation>
    </message>
    <message>
        <source>Built by</source>
        <translation>建造方</translation>
    </message>
    <message>
        <source>Change the build order</source>
        <translation>更改建造顺序</translation>
    </message>
    <message>
        <source>Choose an object in the palette first</source>
        <translation>请先在素材面板中选择对象</translation>
    </message>
    <message>
        <source>Delete an object</source>
        <translation>删除对象</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>放置%1</translation>
    </message>
    <message>
        <source>Z: turn. Shift: place where it shows red.</source>
        <translation>Z：转向。Shift：在显示红色处强行放置。</translation>
    </message>
    <message>
        <source>Shift: place where it shows red.</source>
        <translation>Shift：在显示红色处强行放置。</translation>
    </message>
    <message>
        <source>Place Objects</source>
        <translation>放置对象</translation>
    </message>
    <message>
        <source>Select or move</source>
        <translation>选择或移动</translation>
    </message>
    <message>
        <source>Shift: add. Ctrl: drag a copy. Double click: all of its type.</source>
        <translation>Shift：加选。Ctrl：拖出副本。双击：选择所有同型对象。</translation>
    </message>
    <message>
        <source>Select a cell, or drag round objects</source>
        <translation>选择格子，或框选对象</translation>
    </message>
    <message>
        <source>Arrows: nudge.</source>
        <translation>方向键：微移。</translation>
    </message>
    <message>
        <source>Arrows: nudge. Z: turn.</source>
        <translation>方向键：微移。Z：转向。</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>转向</translation>
    </message>
    <message>
        <source>Turn &amp;Right</source>
        <translation>向右转(&amp;R)</translation>
    </message>
    <message>
        <source>Turn L&amp;eft</source>
        <translation>向左转(&amp;E)</translation>
    </message>
    <message>
        <source>Select Same Type</source>
        <translation>选择同型对象</translation>
    </message>
    <message>
        <source>Select Same Kind</source>
        <translation>选择同类对象</translation>
    </message>
    <message>
        <source>Select Same House</source>
        <translation>选择同一作战方的对象</translation>
    </message>
    <message>
        <source>Select Attached Trigger</source>
        <translation>选择附着的触发器</translation>
    </message>
    <message>
        <source>Place waypoint</source>
        <translation>放置路径点</translation>
    </message>
    <message>
        <source>Delete a waypoint</source>
        <translation>删除路径点</translation>
    </message>
    <message>
        <source>Waypoint number</source>
        <translation>路径点编号</translation>
    </message>
    <message>
        <source>Next free</source>
        <translation>下一个空号</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>New region</source>
        <translation>新建区域</translation>
    </message>
    <message>
        <source>Resize region</source>
        <translation>调整区域大小</translation>
    </message>
    <message>
        <source>Move region</source>
        <translation>移动区域</translation>
    </message>
    <message>
        <source>Paint cells of the region</source>
        <translation>绘制区域的格子</translation>
    </message>
    <message>
        <source>Take cells away</source>
        <translation>去掉格子</translation>
    </message>
    <message>
        <source>Shift: move it. Escape: start another region.</source>
        <translation>Shift：移动。Esc：开始另一个区域。</translation>
    </message>
    <message>
        <source>Select nothing</source>
        <translation>取消选择</translation>
    </message>
    <message>
        <source>Escape: start another region.</source>
        <translation>Esc：开始另一个区域。</translation>
    </message>
    <message>
        <source>Drag to draw a region, or click to select one</source>
        <translation>拖动以绘制区域，或单击选择区域</translation>
    </message>
    <message>
        <source>Shape of new regions</source>
        <translation>新区域的形状</translation>
    </message>
    <message>
        <source>Paint region</source>
        <translation>绘制区域</translation>
    </message>
    <message>
        <source>Place trigger tiles</source>
        <translation>放置触发器图块</translation>
    </message>
    <message>
        <source>Place a tile</source>
        <translation>放置图块</translation>
    </message>
    <message>
        <source>Remove the top tile</source>
        <translation>移除最上面的图块</translation>
    </message>
    <message>
        <source>Ctrl: select the trigger of a tile.</source>
        <translation>Ctrl：选择图块的触发器。</translation>
    </message>
    <message>
        <source>Tile trigger to place</source>
        <translation>要放置的图块触发器</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>静态</translation>
    </message>
    <message>
        <source>A cell has one static tile, which never moves. Dynamic tiles lie over it and can stack.</source>
        <translation>每个格子只有一个静态图块，它从不移动。动态图块位于其上，可以叠放。</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>新建：%1</translation>
    </message>
    <message>
        <source>Remove trigger tiles</source>
        <translation>移除触发器图块</translation>
    </message>
    <message>
        <source>Tile Triggers</source>
        <translation>图块触发器</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>画笔大小</translation>
    </message>
    <message>
        <source>Random variants</source>
        <translation>随机变体</translation>
    </message>
    <message>
        <source>Owner of new objects</source>
        <translation>新对象的所有者</translation>
    </message>
    <message>
        <source>Kind of objects to select</source>
        <translation>要选择的对象种类</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>所有种类</translation>
    </message>
    <message>
        <source>All houses</source>
        <translation>所有作战方</translation>
    </message>
    <message>
        <source>What a drag and Select All take</source>
        <translation>框选和全选的范围</translation>
    </message>
    <message>
        <source>Aircraft</source>
        <translation>飞行器</translation>
    </message>
    <message>
        <source>Trees and rocks</source>
        <translation>树木和岩石</translation>
    </message>
    <message>
        <source>Craters</source>
        <translation>弹坑</translation>
    </message>
    <message>
        <source>Pick a cell</source>
        <translation>选取格子</translation>
    </message>
    <message>
        <source>Pick an object</source>
        <translation>选取对象</translation>
    </message>
    <message>
        <source>Pick a region</source>
        <translation>选取区域</translation>
    </message>
    <message>
        <source>Pick a waypoint or a cell</source>
        <translation>选取路径点或格子</translation>
    </message>
    <message>
        <source>Resize location</source>
        <translation>调整位置大小</translation>
    </message>
    <message>
        <source>New location</source>
        <translation>新建位置</translation>
    </message>
    <message>
        <source>%1 × %2 px</source>
        <translation>%1 × %2 像素</translation>
    </message>
    <message>
        <source>Draw a location, or click to select one</source>
        <translation>绘制位置，或单击选择</translation>
    </message>
    <message>
        <source>Move, or click for the one beneath</source>
        <translation>移动，或单击选择下层的位置</translation>
    </message>
    <message>
        <source>Select none</source>
        <translation>取消选择</translation>
    </message>
    <message>
        <source>Tag cells</source>
        <translation>标记格子</translation>
    </message>
    <message>
        <source>Untag cells</source>
        <translation>清除格子标记</translation>
    </message>
    <message>
        <source>Choose a trigger first</source>
        <translation>请先选择触发器</translation>
    </message>
    <message>
        <source>Attach %1</source>
        <translation>附着 %1</translation>
    </message>
    <message>
        <source>Detach its trigger</source>
        <translation>解除其触发器</translation>
    </message>
    <message>
        <source>Shift: tag the cell beneath.</source>
        <translation>Shift：标记其下方的格子。</translation>
    </message>
    <message>
        <source>Tag cells with %1</source>
        <translation>用 %1 标记格子</translation>
    </message>
    <message>
        <source>Shift: rectangle. Ctrl: fill.</source>
        <translation>Shift：矩形。Ctrl：填充。</translation>
    </message>
    <message>
        <source>Trigger to paint</source>
        <translation>要绘制的触发器</translation>
    </message>
    <message>
        <source>Attach trigger</source>
        <translation>附着触发器</translation>
    </message>
    <message>
        <source>Detach trigger</source>
        <translation>解除触发器</translation>
    </message>
    <message>
        <source>Paint Cell Triggers</source>
        <translation>绘制格子触发器</translation>
    </message>
    <message>
        <source>Rest the mouse on a shore, a cliff, a river or a road.</source>
        <translation>请把鼠标停在海岸、悬崖、河流或道路上。</translation>
    </message>
    <message>
        <source>Only Pieces That Fit</source>
        <translation>仅显示可衔接的图块</translation>
    </message>
    <message>
        <source>Lay terrain</source>
        <translation>铺设地形</translation>
    </message>
    <message>
        <source>Shift: straight. End at the start for a ring.</source>
        <translation>Shift：直线。在起点处结束可围成一圈。</translation>
    </message>
    <message>
        <source>Draw with the water on the right</source>
        <translation>绘制，水在右侧</translation>
    </message>
    <message>
        <source>Draw with the cliff&apos;s foot on the right</source>
        <translation>绘制，崖脚在右侧</translation>
    </message>
    <message>
        <source>Kind of terrain</source>
        <translation>地形种类</translation>
    </message>
    <message>
        <source>Shore</source>
        <translation>海岸</translation>
    </message>
    <message>
        <source>Water cliff</source>
        <translation>临水悬崖</translation>
    </message>
    <message>
        <source>Cliff</source>
        <translation>悬崖</translation>
    </message>
    <message>
        <source>River</source>
        <translation>河流</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>道路</translation>
    </message>
    <message>
        <source>Joined Terrain</source>
        <translation>自动衔接地形</translation>
    </message>
    <message>
        <source>Remove what the theater lacks</source>
        <translation>移除该地形风格缺少的内容</translation>
    </message>
    <message>
        <source>This theater has no art for part of the map. Cells: %1. Objects: %2.</source>
        <translation>该地形风格缺少地图中部分内容的图像。格子：%1 个。对象：%2 个。</translation>
    </message>
    <message>
        <source>Remove Them</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Keep Them</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Change &amp;Theater…</source>
        <translation>更改地形风格(&amp;T)…</translation>
    </message>
    <message>
        <source>Mark an area to copy, cut or delete</source>
        <translation>框选要复制、剪切或删除的范围</translation>
    </message>
    <message>
        <source>Mark nothing</source>
        <translation>取消框选</translation>
    </message>
    <message>
        <source>Select Area</source>
        <translation>选择范围</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Erase a rectangle</source>
        <translation>擦除矩形</translation>
    </message>
    <message>
        <source>[ and ]: brush size.</source>
        <translation>[ 和 ]：画笔大小。</translation>
    </message>
    <message>
        <source>Erase terrain</source>
        <translation>擦除地形</translation>
    </message>
    <message>
        <source>Erase overlay</source>
        <translation>擦除覆盖物</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮擦</translation>
    </message>
    <message>
        <source>Choose a piece in the palette first</source>
        <translation>请先在素材面板中选择素材</translation>
    </message>
    <message>
        <source>Capture a stamp</source>
        <translation>截取图章</translation>
    </message>
    <message>
        <source>Shift: a line from the last cell. [ and ]: brush size.</source>
        <translation>Shift：从上一格画直线。[ 和 ]：画笔大小。</translation>
    </message>
    <message>
        <source>Shift: outline only.</source>
        <translation>Shift：只画轮廓。</translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation>增大画笔</translation>
    </message>
    <message>
        <source>Smaller Brush</source>
        <translation>减小画笔</translation>
    </message>
    <message>
        <source>Switch Random Variants</source>
        <translation>开关随机变体</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Draw a line</source>
        <translation>画直线</translation>
    </message>
    <message>
        <source>Draw a rectangle</source>
        <translation>画矩形</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Take the object or the piece</source>
        <translation>吸取对象或素材</translation>
    </message>
    <message>
        <source>Take the piece</source>
        <translation>吸取素材</translation>
    </message>
    <message>
        <source>Picker</source>
        <translation>吸管</translation>
    </message>
    <message>
        <source>Temperate</source>
        <translation>温带</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>雪地</translation>
    </message>
    <message>
        <source>Interior</source>
        <translation>室内</translation>
    </message>
    <message>
        <source>Mammoth tank</source>
        <translation>猛犸坦克</translation>
    </message>
    <message>
        <source>Heavy tank</source>
        <translation>重型坦克</translation>
    </message>
    <message>
        <source>Medium tank</source>
        <translation>中型坦克</translation>
    </message>
    <message>
        <source>Light tank</source>
        <translation>轻型坦克</translation>
    </message>
    <message>
        <source>Armoured personnel carrier</source>
        <translation>装甲运兵车</translation>
    </message>
    <message>
        <source>Minelayer</source>
        <translation>布雷车</translation>
    </message>
    <message>
        <source>Ranger</source>
        <translation>游骑兵吉普车</translation>
    </message>
    <message>
        <source>Ore truck</source>
        <translation>采矿车</translation>
    </message>
    <message>
        <source>Artillery</source>
        <translation>自行火炮</translation>
    </message>
    <message>
        <source>Radar jammer</source>
        <translation>雷达干扰车</translation>
    </message>
    <message>
        <source>Mobile gap generator</source>
        <translation>移动裂缝产生器</translation>
    </message>
    <message>
        <source>Mobile construction vehicle</source>
        <translation>基地车</translation>
    </message>
    <message>
        <source>V2 rocket launcher</source>
        <translation>V2 火箭发射车</translation>
    </message>
    <message>
        <source>Supply truck</source>
        <translation>补给卡车</translation>
    </message>
    <message>
        <source>Warrior ant</source>
        <translation>兵蚁</translation>
    </message>
    <message>
        <source>Fire ant</source>
        <translation>火蚁</translation>
    </message>
    <message>
        <source>Scout ant</source>
        <translation>侦察蚁</translation>
    </message>
    <message>
        <source>Chrono tank</source>
        <translation>超时空坦克</translation>
    </message>
    <message>
        <source>Tesla tank</source>
        <translation>磁暴坦克</translation>
    </message>
    <message>
        <source>MAD tank</source>
        <translation>震荡坦克</translation>
    </message>
    <message>
        <source>Demolition truck</source>
        <translation>自爆卡车</translation>
    </message>
    <message>
        <source>Phase transport</source>
        <translation>相位运兵车</translation>
    </message>
    <message>
        <source>Rifle infantry</source>
        <translation>步枪兵</translation>
    </message>
    <message>
        <source>Grenadier</source>
        <translation>掷弹兵</translation>
    </message>
    <message>
        <source>Rocket soldier</source>
        <translation>火箭兵</translation>
    </message>
    <message>
        <source>Flamethrower</source>
        <translation>喷火兵</translation>
    </message>
    <message>
        <source>Engineer</source>
        <translation>工程师</translation>
    </message>
    <message>
        <source>Tanya</source>
        <translation>谭雅</translation>
    </message>
    <message>
        <source>Spy</source>
        <translation>间谍</translation>
    </message>
    <message>
        <source>Thief</source>
        <translation>小偷</translation>
    </message>
    <message>
        <source>Medic</source>
        <translation>医疗兵</translation>
    </message>
    <message>
        <source>Attack dog</source>
        <translation>军犬</translation>
    </message>
    <message>
        <source>Civilian 1</source>
        <translation>平民 1</translation>
    </message>
    <message>
        <source>Civilian 2</source>
        <translation>平民 2</translation>
    </message>
    <message>
        <source>Civilian 3</source>
        <translation>平民 3</translation>
    </message>
    <message>
        <source>Civilian 4</source>
        <translation>平民 4</translation>
    </message>
    <message>
        <source>Civilian 5</source>
        <translation>平民 5</translation>
    </message>
    <message>
        <source>Civilian 6</source>
        <translation>平民 6</translation>
    </message>
    <message>
        <source>Civilian 7</source>
        <translation>平民 7</translation>
    </message>
    <message>
        <source>Civilian 8</source>
        <translation>平民 8</translation>
    </message>
    <message>
        <source>Civilian 9</source>
        <translation>平民 9</translation>
    </message>
    <message>
        <source>Civilian 10</source>
        <translation>平民 10</translation>
    </message>
    <message>
        <source>Einstein</source>
        <translation>爱因斯坦</translation>
    </message>
    <message>
        <source>Agent Delphi</source>
        <translation>特工德尔菲</translation>
    </message>
    <message>
        <source>Scientist</source>
        <translation>科学家</translation>
    </message>
    <message>
        <source>Shock trooper</source>
        <translation>磁暴步兵</translation>
    </message>
    <message>
        <source>Mechanic</source>
        <translation>机械师</translation>
    </message>
    <message>
        <source>Submarine</source>
        <translation>潜艇</translation>
    </message>
    <message>
        <source>Destroyer</source>
        <translation>驱逐舰</translation>
    </message>
    <message>
        <source>Cruiser</source>
        <translation>巡洋舰</translation>
    </message>
    <message>
        <source>Naval transport</source>
        <translation>运输船</translation>
    </message>
    <message>
        <source>Gunboat</source>
        <translation>炮艇</translation>
    </message>
    <message>
        <source>Missile submarine</source>
        <translation>导弹潜艇</translation>
    </message>
    <message>
        <source>Helicarrier</source>
        <translation>直升机母舰</translation>
    </message>
    <message>
        <source>Transport helicopter</source>
        <translation>运输直升机</translation>
    </message>
    <message>
        <source>Badger bomber</source>
        <translation>獾式轰炸机</translation>
    </message>
    <message>
        <source>Spy plane</source>
        <translation>侦察机</translation>
    </message>
    <message>
        <source>MiG</source>
        <translation>米格战机</translation>
    </message>
    <message>
        <source>Yak</source>
        <translation>雅克战机</translation>
    </message>
    <message>
        <source>Longbow</source>
        <translation>长弓直升机</translation>
    </message>
    <message>
        <source>Hind</source>
        <translation>雌鹿直升机</translation>
    </message>
    <message>
        <source>Allied tech centre</source>
        <translation>盟军科技中心</translation>
    </message>
    <message>
        <source>Iron Curtain</source>
        <translation>铁幕装置</translation>
    </message>
    <message>
        <source>War factory</source>
        <translation>战车工厂</translation>
    </message>
    <message>
        <source>Chronosphere</source>
        <translation>超时空传送仪</translation>
    </message>
    <message>
        <source>Pillbox</source>
        <translation>碉堡</translation>
    </message>
    <message>
        <source>Camouflaged pillbox</source>
        <translation>伪装碉堡</translation>
    </message>
    <message>
        <source>Radar dome</source>
        <translation>雷达站</translation>
    </message>
    <message>
        <source>Gap generator</source>
        <translation>裂缝产生器</translation>
    </message>
    <message>
        <source>Turret</source>
        <translation>炮塔</translation>
    </message>
    <message>
        <source>Anti-aircraft gun</source>
        <translation>防空炮</translation>
    </message>
    <message>
        <source>Flame tower</source>
        <translation>火焰塔</translation>
    </message>
    <message>
        <source>Construction yard</source>
        <translation>建造厂</translation>
    </message>
    <message>
        <source>Ore refinery</source>
        <translation>矿石精炼厂</translation>
    </message>
    <message>
        <source>Ore silo</source>
        <translation>矿仓</translation>
    </message>
    <message>
        <source>Helipad</source>
        <translation>直升机坪</translation>
    </message>
    <message>
        <source>SAM site</source>
        <translation>防空导弹</translation>
    </message>
    <message>
        <source>Airfield</source>
        <translation>机场</translation>
    </message>
    <message>
        <source>Power plant</source>
        <translation>发电厂</translation>
    </message>
    <message>
        <source>Advanced power plant</source>
        <translation>大型发电厂</translation>
    </message>
    <message>
        <source>Soviet tech centre</source>
        <translation>苏军科技中心</translation>
    </message>
    <message>
        <source>Hospital</source>
        <translation>医院</translation>
    </message>
    <message>
        <source>Soviet barracks</source>
        <translation>苏军兵营</translation>
    </message>
    <message>
        <source>Allied barracks</source>
        <translation>盟军兵营</translation>
    </message>
    <message>
        <source>Kennel</source>
        <translation>军犬窝</translation>
    </message>
    <message>
        <source>Service depot</source>
        <translation>维修厂</translation>
    </message>
    <message>
        <source>Biological lab</source>
        <translation>生物实验室</translation>
    </message>
    <message>
        <source>Technology centre (civilian)</source>
        <translation>科技中心（民用）</translation>
    </message>
    <message>
        <source>Naval yard</source>
        <translation>造船厂</translation>
    </message>
    <message>
        <source>Submarine pen</source>
        <translation>潜艇基地</translation>
    </message>
    <message>
        <source>Missile silo</source>
        <translation>导弹发射井</translation>
    </message>
    <message>
        <source>Forward command post</source>
        <translation>前线指挥所</translation>
    </message>
    <message>
        <source>Tesla coil</source>
        <translation>磁暴线圈</translation>
    </message>
    <message>
        <source>Fake war factory</source>
        <translation>假战车工厂</translation>
    </message>
    <message>
        <source>Fake construction yard</source>
        <translation>假建造厂</translation>
    </message>
    <message>
        <source>Fake naval yard</source>
        <translation>假造船厂</translation>
    </message>
    <message>
        <source>Fake submarine pen</source>
        <translation>假潜艇基地</translation>
    </message>
    <message>
        <source>Fake radar dome</source>
        <translation>假雷达站</translation>
    </message>
    <message>
        <source>Sandbag wall</source>
        <translation>沙袋墙</translation>
    </message>
    <message>
        <source>Chain-link fence</source>
        <translation>铁丝网围栏</translation>
    </message>
    <message>
        <source>Concrete wall</source>
        <translation>混凝土墙</translation>
    </message>
    <message>
        <source>Barbed wire</source>
        <translation>带刺铁丝网</translation>
    </message>
    <message>
        <source>Wooden fence</source>
        <translation>木栅栏</translation>
    </message>
    <message>
        <source>Wire fence</source>
        <translation>铁丝栅栏</translation>
    </message>
    <message>
        <source>Anti-tank mine</source>
        <translation>反坦克地雷</translation>
    </message>
    <message>
        <source>Anti-personnel mine</source>
        <translation>反步兵地雷</translation>
    </message>
    <message>
        <source>Church</source>
        <translation>教堂</translation>
    </message>
    <message>
        <source>Civilian building 2</source>
        <translation>民用建筑 2</translation>
    </message>
    <message>
        <source>Civilian building 3</source>
        <translation>民用建筑 3</translation>
    </message>
    <message>
        <source>Civilian building 4</source>
        <translation>民用建筑 4</translation>
    </message>
    <message>
        <source>Civilian building 5</source>
        <translation>民用建筑 5</translation>
    </message>
    <message>
        <source>Civilian building 6</source>
        <translation>民用建筑 6</translation>
    </message>
    <message>
        <source>Civilian building 7</source>
        <translation>民用建筑 7</translation>
    </message>
    <message>
        <source>Civilian building 8</source>
        <translation>民用建筑 8</translation>
    </message>
    <message>
        <source>Civilian building 9</source>
        <translation>民用建筑 9</translation>
    </message>
    <message>
        <source>Civilian building 10</source>
        <translation>民用建筑 10</translation>
    </message>
    <message>
        <source>Civilian building 11</source>
        <translation>民用建筑 11</translation>
    </message>
    <message>
        <source>Haystacks</source>
        <translation>干草堆群</translation>
    </message>
    <message>
        <source>Haystack</source>
        <translation>干草堆</translation>
    </message>
    <message>
        <source>Wheat field</source>
        <translation>麦田</translation>
    </message>
    <message>
        <source>Fallow field</source>
        <translation>休耕地</translation>
    </message>
    <message>
        <source>Corn field</source>
        <translation>玉米田</translation>
    </message>
    <message>
        <source>Celery field</source>
        <translation>芹菜田</translation>
    </message>
    <message>
        <source>Potato field</source>
        <translation>马铃薯田</translation>
    </message>
    <message>
        <source>Oil pump</source>
        <translation>抽油机</translation>
    </message>
    <message>
        <source>Civilian building 20</source>
        <translation>民用建筑 20</translation>
    </message>
    <message>
        <source>Civilian building 21</source>
        <translation>民用建筑 21</translation>
    </message>
    <message>
        <source>Civilian building 22</source>
        <translation>民用建筑 22</translation>
    </message>
    <message>
        <source>Civilian building 23</source>
        <translation>民用建筑 23</translation>
    </message>
    <message>
        <source>Civilian building 24</source>
        <translation>民用建筑 24</translation>
    </message>
    <message>
        <source>Civilian building 25</source>
        <translation>民用建筑 25</translation>
    </message>
    <message>
        <source>Civilian building 26</source>
        <translation>民用建筑 26</translation>
    </message>
    <message>
        <source>Civilian building 27</source>
        <translation>民用建筑 27</translation>
    </message>
    <message>
        <source>Civilian building 28</source>
        <translation>民用建筑 28</translation>
    </message>
    <message>
        <source>Civilian building 29</source>
        <translation>民用建筑 29</translation>
    </message>
    <message>
        <source>Civilian building 30</source>
        <translation>民用建筑 30</translation>
    </message>
    <message>
        <source>Civilian building 31</source>
        <translation>民用建筑 31</translation>
    </message>
    <message>
        <source>Civilian building 32</source>
        <translation>民用建筑 32</translation>
    </message>
    <message>
        <source>Civilian building 33</source>
        <translation>民用建筑 33</translation>
    </message>
    <message>
        <source>Civilian building 34</source>
        <translation>民用建筑 34</translation>
    </message>
    <message>
        <source>Civilian building 35</source>
        <translation>民用建筑 35</translation>
    </message>
    <message>
        <source>Civilian building 36</source>
        <translation>民用建筑 36</translation>
    </message>
    <message>
        <source>Civilian building 37</source>
        <translation>民用建筑 37</translation>
    </message>
    <message>
        <source>Barrel</source>
        <translation>油桶</translation>
    </message>
    <message>
        <source>Barrel group</source>
        <translation>油桶堆</translation>
    </message>
    <message>
        <source>Queen ant</source>
        <translation>蚁后</translation>
    </message>
    <message>
        <source>Ant larva</source>
        <translation>幼蚁</translation>
    </message>
    <message>
        <source>Ant larvae</source>
        <translation>幼蚁群</translation>
    </message>
    <message>
        <source>Tree 1</source>
        <translation>树 1</translation>
    </message>
    <message>
        <source>Tree 2</source>
        <translation>树 2</translation>
    </message>
    <message>
        <source>Tree 3</source>
        <translation>树 3</translation>
    </message>
    <message>
        <source>Tree 5</source>
        <translation>树 5</translation>
    </message>
    <message>
        <source>Tree 6</source>
        <translation>树 6</translation>
    </message>
    <message>
        <source>Tree 7</source>
        <translation>树 7</translation>
    </message>
    <message>
        <source>Tree 8</source>
        <translation>树 8</translation>
    </message>
    <message>
        <source>Tree 10</source>
        <translation>树 10</translation>
    </message>
    <message>
        <source>Tree 11</source>
        <translation>树 11</translation>
    </message>
    <message>
        <source>Tree 12</source>
        <translation>树 12</translation>
    </message>
    <message>
        <source>Tree 13</source>
        <translation>树 13</translation>
    </message>
    <message>
        <source>Tree 14</source>
        <translation>树 14</translation>
    </message>
    <message>
        <source>Tree 15</source>
        <translation>树 15</translation>
    </message>
    <message>
        <source>Tree 16</source>
        <translation>树 16</translation>
    </message>
    <message>
        <source>Tree 17</source>
        <translation>树 17</translation>
    </message>
    <message>
        <source>Tree clump 1</source>
        <translation>树丛 1</translation>
    </message>
    <message>
        <source>Tree clump 2</source>
        <translation>树丛 2</translation>
    </message>
    <message>
        <source>Tree clump 3</source>
        <translation>树丛 3</translation>
    </message>
    <message>
        <source>Tree clump 4</source>
        <translation>树丛 4</translation>
    </message>
    <message>
        <source>Tree clump 5</source>
        <translation>树丛 5</translation>
    </message>
    <message>
        <source>Ice floe 1</source>
        <translation>浮冰 1</translation>
    </message>
    <message>
        <source>Ice floe 2</source>
        <translation>浮冰 2</translation>
    </message>
    <message>
        <source>Ice floe 3</source>
        <translation>浮冰 3</translation>
    </message>
    <message>
        <source>Ice floe 4</source>
        <translation>浮冰 4</translation>
    </message>
    <message>
        <source>Ice floe 5</source>
        <translation>浮冰 5</translation>
    </message>
    <message>
        <source>Boxes 1</source>
        <translation>箱堆 1</translation>
    </message>
    <message>
        <source>Boxes 2</source>
        <translation>箱堆 2</translation>
    </message>
    <message>
        <source>Boxes 3</source>
        <translation>箱堆 3</translation>
    </message>
    <message>
        <source>Boxes 4</source>
        <translation>箱堆 4</translation>
    </message>
    <message>
        <source>Boxes 5</source>
        <translation>箱堆 5</translation>
    </message>
    <message>
        <source>Boxes 6</source>
        <translation>箱堆 6</translation>
    </message>
    <message>
        <source>Boxes 7</source>
        <translation>箱堆 7</translation>
    </message>
    <message>
        <source>Boxes 8</source>
        <translation>箱堆 8</translation>
    </message>
    <message>
        <source>Boxes 9</source>
        <translation>箱堆 9</translation>
    </message>
    <message>
        <source>Ore mine</source>
        <translation>矿井</translation>
    </message>
    <message>
        <source>Crater 1</source>
        <translation>弹坑 1</translation>
    </message>
    <message>
        <source>Crater 2</source>
        <translation>弹坑 2</translation>
    </message>
    <message>
        <source>Crater 3</source>
        <translation>弹坑 3</translation>
    </message>
    <message>
        <source>Crater 4</source>
        <translation>弹坑 4</translation>
    </message>
    <message>
        <source>Crater 5</source>
        <translation>弹坑 5</translation>
    </message>
    <message>
        <source>Crater 6</source>
        <translation>弹坑 6</translation>
    </message>
    <message>
        <source>Scorch mark 1</source>
        <translation>焦痕 1</translation>
    </message>
    <message>
        <source>Scorch mark 2</source>
        <translation>焦痕 2</translation>
    </message>
    <message>
        <source>Scorch mark 3</source>
        <translation>焦痕 3</translation>
    </message>
    <message>
        <source>Scorch mark 4</source>
        <translation>焦痕 4</translation>
    </message>
    <message>
        <source>Scorch mark 5</source>
        <translation>焦痕 5</translation>
    </message>
    <message>
        <source>Scorch mark 6</source>
        <translation>焦痕 6</translation>
    </message>
    <message>
        <source>Building apron 1</source>
        <translation>建筑地基 1</translation>
    </message>
    <message>
        <source>Building apron 2</source>
        <translation>建筑地基 2</translation>
    </message>
    <message>
        <source>Building apron 3</source>
        <translation>建筑地基 3</translation>
    </message>
    <message>
        <source>Ore 1</source>
        <translation>矿石 1</translation>
    </message>
    <message>
        <source>Ore 2</source>
        <translation>矿石 2</translation>
    </message>
    <message>
        <source>Ore 3</source>
        <translation>矿石 3</translation>
    </message>
    <message>
        <source>Ore 4</source>
        <translation>矿石 4</translation>
    </message>
    <message>
        <source>Gems 1</source>
        <translation>宝石 1</translation>
    </message>
    <message>
        <source>Gems 2</source>
        <translation>宝石 2</translation>
    </message>
    <message>
        <source>Gems 3</source>
        <translation>宝石 3</translation>
    </message>
    <message>
        <source>Gems 4</source>
        <translation>宝石 4</translation>
    </message>
    <message>
        <source>Flag spot</source>
        <translation>旗座</translation>
    </message>
    <message>
        <source>Wooden crate</source>
        <translation>木箱</translation>
    </message>
    <message>
        <source>Steel crate</source>
        <translation>钢箱</translation>
    </message>
    <message>
        <source>Water crate</source>
        <translation>水上补给箱</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>空地</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水域</translation>
    </message>
    <message>
        <source>Rocks</source>
        <translation>岩石</translation>
    </message>
    <message>
        <source>Debris</source>
        <translation>碎石</translation>
    </message>
    <message>
        <source>Ford</source>
        <translation>浅滩</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>桥梁</translation>
    </message>
    <message>
        <source>Rough</source>
        <translation>崎岖地</translation>
    </message>
    <message>
        <source>River cliff</source>
        <translation>河岸悬崖</translation>
    </message>
    <message>
        <source>Floor marking</source>
        <translation>地面标线</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Furniture</source>
        <translation>陈设</translation>
    </message>
    <message>
        <source>Badlands</source>
        <translation>荒地</translation>
    </message>
    <message>
        <source>Space platform</source>
        <translation>太空平台</translation>
    </message>
    <message>
        <source>Installation</source>
        <translation>设施内部</translation>
    </message>
    <message>
        <source>Ashworld</source>
        <translation>灰烬世界</translation>
    </message>
    <message>
        <source>Jungle</source>
        <translation>丛林</translation>
    </message>
    <message>
        <source>Desert</source>
        <translation>沙漠</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>冰原</translation>
    </message>
    <message>
        <source>Twilight</source>
        <translation>暮光</translation>
    </message>
    <message>
        <source>Terran Marine</source>
        <translation>人族陆战队员</translation>
    </message>
    <message>
        <source>Terran Ghost</source>
        <translation>人族幽灵</translation>
    </message>
    <message>
        <source>Terran SCV</source>
        <translation>人族太空工程车</translation>
    </message>
    <message>
        <source>Gui Montag (Firebat)</source>
        <translation>盖·蒙塔格（火蝠）</translation>
    </message>
    <message>
        <source>Spider Mine</source>
        <translation>蜘蛛雷</translation>
    </message>
    <message>
        <source>Terran Civilian</source>
        <translation>人族平民</translation>
    </message>
    <message>
        <source>Sarah Kerrigan (Ghost)</source>
        <translation>莎拉·凯瑞甘（幽灵）</translation>
    </message>
    <message>
        <source>Jim Raynor (Marine)</source>
        <translation>吉姆·雷诺（陆战队员）</translation>
    </message>
    <message>
        <source>Terran Firebat</source>
        <translation>人族火蝠</translation>
    </message>
    <message>
        <source>Terran Medic</source>
        <translation>人族医疗兵</translation>
    </message>
    <message>
        <source>Zerg Zergling</source>
        <translation>虫族跳虫</translation>
    </message>
    <message>
        <source>Zerg Broodling</source>
        <translation>虫族巢虫</translation>
    </message>
    <message>
        <source>Zerg Drone</source>
        <translation>虫族工蜂</translation>
    </message>
    <message>
        <source>Infested Terran</source>
        <translation>被感染的人族</translation>
    </message>
    <message>
        <source>Infested Kerrigan (Infested Terran)</source>
        <translation>被感染的凯瑞甘（被感染的人族）</translation>
    </message>
    <message>
        <source>Devouring One (Zergling)</source>
        <translation>吞噬之虫（跳虫）</translation>
    </message>
    <message>
        <source>Protoss Dark Templar</source>
        <translation>神族黑暗圣堂武士</translation>
    </message>
    <message>
        <source>Protoss Probe</source>
        <translation>神族探机</translation>
    </message>
    <message>
        <source>Protoss Zealot</source>
        <translation>神族狂热者</translation>
    </message>
    <message>
        <source>Protoss High Templar</source>
        <translation>神族高阶圣堂武士</translation>
    </message>
    <message>
        <source>Protoss Dark Templar (Hero)</source>
        <translation>神族黑暗圣堂武士（英雄）</translation>
    </message>
    <message>
        <source>Zeratul (Dark Templar)</source>
        <translation>泽拉图（黑暗圣堂武士）</translation>
    </message>
    <message>
        <source>Fenix (Zealot)</source>
        <translation>菲尼克斯（狂热者）</translation>
    </message>
    <message>
        <source>Tassadar (Templar)</source>
        <translation>塔萨达尔（圣堂武士）</translation>
    </message>
    <message>
        <source>Aldaris (Templar)</source>
        <translation>阿达瑞斯（圣堂武士）</translation>
    </message>
    <message>
        <source>Rhynadon (Badlands Critter)</source>
        <translation>犀角兽（荒地生物）</translation>
    </message>
    <message>
        <source>Bengalaas (Jungle Critter)</source>
        <translation>班加拉兽（丛林生物）</translation>
    </message>
    <message>
        <source>Scantid (Desert Critter)</source>
        <translation>沙蝎（沙漠生物）</translation>
    </message>
    <message>
        <source>Ragnasaur (Ashworld Critter)</source>
        <translation>熔岩兽（灰烬世界生物）</translation>
    </message>
    <message>
        <source>Ursadon (Ice World Critter)</source>
        <translation>冰熊（冰原生物）</translation>
    </message>
    <message>
        <source>Samir Duran (Ghost)</source>
        <translation>萨米尔·杜兰（幽灵）</translation>
    </message>
    <message>
        <source>Alexei Stukov (Ghost)</source>
        <translation>阿列克谢·斯托科夫（幽灵）</translation>
    </message>
    <message>
        <source>Infested Duran</source>
        <translation>被感染的杜兰</translation>
    </message>
    <message>
        <source>Terran Vulture</source>
        <translation>人族秃鹫</translation>
    </message>
    <message>
        <source>Terran Goliath</source>
        <translation>人族歌利亚</translation>
    </message>
    <message>
        <source>Goliath Turret</source>
        <translation>歌利亚炮塔</translation>
    </message>
    <message>
        <source>Terran Siege Tank (Tank Mode)</source>
        <translation>人族攻城坦克（坦克模式）</translation>
    </message>
    <message>
        <source>Siege Tank Turret (Tank Mode)</source>
        <translation>攻城坦克炮塔（坦克模式）</translation>
    </message>
    <message>
        <source>Alan Schezar (Goliath)</source>
        <translation>艾伦·谢扎（歌利亚）</translation>
    </message>
    <message>
        <source>Alan Schezar Turret</source>
        <translation>艾伦·谢扎的炮塔</translation>
    </message>
    <message>
        <source>Jim Raynor (Vulture)</source>
        <translation>吉姆·雷诺（秃鹫）</translation>
    </message>
    <message>
        <source>Edmund Duke (Tank Mode)</source>
        <translation>埃德蒙·杜克（坦克模式）</translation>
    </message>
    <message>
        <source>Edmund Duke Turret (Tank Mode)</source>
        <translation>埃德蒙·杜克的炮塔（坦克模式）</translation>
    </message>
    <message>
        <source>Edmund Duke (Siege Mode)</source>
        <translation>埃德蒙·杜克（攻城模式）</translation>
    </message>
    <message>
        <source>Edmund Duke Turret (Siege Mode)</source>
        <translation>埃德蒙·杜克的炮塔（攻城模式）</translation>
    </message>
    <message>
        <source>Terran Siege Tank (Siege Mode)</source>
        <translation>人族攻城坦克（攻城模式）</translation>
    </message>
    <message>
        <source>Siege Tank Turret (Siege Mode)</source>
        <translation>攻城坦克炮塔（攻城模式）</translation>
    </message>
    <message>
        <source>Zerg Larva</source>
        <translation>虫族幼虫</translation>
    </message>
    <message>
        <source>Zerg Egg</source>
        <translation>虫族虫卵</translation>
    </message>
    <message>
        <source>Zerg Hydralisk</source>
        <translation>虫族刺蛇</translation>
    </message>
    <message>
        <source>Zerg Ultralisk</source>
        <translation>虫族雷兽</translation>
    </message>
    <message>
        <source>Zerg Defiler</source>
        <translation>虫族蝎虫</translation>
    </message>
    <message>
        <source>Torrasque (Ultralisk)</source>
        <translation>暴龙兽（雷兽）</translation>
    </message>
    <message>
        <source>Unclean One (Defiler)</source>
        <translation>不洁者（蝎虫）</translation>
    </message>
    <message>
        <source>Hunter Killer (Hydralisk)</source>
        <translation>猎杀者（刺蛇）</translation>
    </message>
    <message>
        <source>Protoss Dark Archon</source>
        <translation>神族黑暗执政官</translation>
    </message>
    <message>
        <source>Protoss Dragoon</source>
        <translation>神族龙骑士</translation>
    </message>
    <message>
        <source>Protoss Archon</source>
        <translation>神族执政官</translation>
    </message>
    <message>
        <source>Tassadar/Zeratul (Archon)</source>
        <translation>塔萨达尔/泽拉图（执政官）</translation>
    </message>
    <message>
        <source>Fenix (Dragoon)</source>
        <translation>菲尼克斯（龙骑士）</translation>
    </message>
    <message>
        <source>Warbringer (Reaver)</source>
        <translation>战争使者（掠夺者）</translation>
    </message>
    <message>
        <source>Protoss Reaver</source>
        <translation>神族掠夺者</translation>
    </message>
    <message>
        <source>Protoss Scarab</source>
        <translation>神族圣甲虫</translation>
    </message>
    <message>
        <source>Cargo Ship (Unused)</source>
        <translation>货船（未使用）</translation>
    </message>
    <message>
        <source>Mercenary Gunship (Unused)</source>
        <translation>雇佣兵炮艇（未使用）</translation>
    </message>
    <message>
        <source>Lurker Egg</source>
        <translation>潜伏者虫卵</translation>
    </message>
    <message>
        <source>Zerg Lurker</source>
        <translation>虫族潜伏者</translation>
    </message>
    <message>
        <source>Disruption Web</source>
        <translation>干扰网</translation>
    </message>
    <message>
        <source>Uraj Crystal</source>
        <translation>乌拉什水晶</translation>
    </message>
    <message>
        <source>Khalis Crystal</source>
        <translation>卡利斯水晶</translation>
    </message>
    <message>
        <source>Mineral Field (Type 1)</source>
        <translation>晶矿脉（类型 1）</translation>
    </message>
    <message>
        <source>Mineral Field (Type 2)</source>
        <translation>晶矿脉（类型 2）</translation>
    </message>
    <message>
        <source>Mineral Field (Type 3)</source>
        <translation>晶矿脉（类型 3）</translation>
    </message>
    <message>
        <source>Vespene Geyser</source>
        <translation>瓦斯气泉</translation>
    </message>
    <message>
        <source>Zerg Marker</source>
        <translation>虫族标记</translation>
    </message>
    <message>
        <source>Terran Marker</source>
        <translation>人族标记</translation>
    </message>
    <message>
        <source>Protoss Marker</source>
        <translation>神族标记</translation>
    </message>
    <message>
        <source>Zerg Beacon</source>
        <translation>虫族信标</translation>
    </message>
    <message>
        <source>Terran Beacon</source>
        <translation>人族信标</translation>
    </message>
    <message>
        <source>Protoss Beacon</source>
        <translation>神族信标</translation>
    </message>
    <message>
        <source>Zerg Flag Beacon</source>
        <translation>虫族旗帜信标</translation>
    </message>
    <message>
        <source>Terran Flag Beacon</source>
        <translation>人族旗帜信标</translation>
    </message>
    <message>
        <source>Protoss Flag Beacon</source>
        <translation>神族旗帜信标</translation>
    </message>
    <message>
        <source>Dark Swarm</source>
        <translation>黑暗虫群</translation>
    </message>
    <message>
        <source>Floor Missile Trap</source>
        <translation>地面导弹陷阱</translation>
    </message>
    <message>
        <source>Floor Hatch (Unused)</source>
        <translation>地面舱门（未使用）</translation>
    </message>
    <message>
        <source>Left Upper Level Door</source>
        <translation>上层左门</translation>
    </message>
    <message>
        <source>Right Upper Level Door</source>
        <translation>上层右门</translation>
    </message>
    <message>
        <source>Left Pit Door</source>
        <translation>坑道左门</translation>
    </message>
    <message>
        <source>Right Pit Door</source>
        <translation>坑道右门</translation>
    </message>
    <message>
        <source>Floor Gun Trap</source>
        <translation>地面机枪陷阱</translation>
    </message>
    <message>
        <source>Left Wall Missile Trap</source>
        <translation>左墙导弹陷阱</translation>
    </message>
    <message>
        <source>Left Wall Flame Trap</source>
        <translation>左墙火焰陷阱</translation>
    </message>
    <message>
        <source>Right Wall Missile Trap</source>
        <translation>右墙导弹陷阱</translation>
    </message>
    <message>
        <source>Right Wall Flame Trap</source>
        <translation>右墙火焰陷阱</translation>
    </message>
    <message>
        <source>Start Location</source>
        <translation>起始位置</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>旗帜</translation>
    </message>
    <message>
        <source>Young Chrysalis</source>
        <translation>幼蛹</translation>
    </message>
    <message>
        <source>Psi Emitter</source>
        <translation>灵能发射器</translation>
    </message>
    <message>
        <source>Data Disc</source>
        <translation>数据盘</translation>
    </message>
    <message>
        <source>Khaydarin Crystal</source>
        <translation>凯达林水晶</translation>
    </message>
    <message>
        <source>Mineral Cluster Type 1</source>
        <translation>晶矿块 1</translation>
    </message>
    <message>
        <source>Mineral Cluster Type 2</source>
        <translation>晶矿块 2</translation>
    </message>
    <message>
        <source>Protoss Vespene Gas Orb Type 1</source>
        <translation>神族瓦斯球 1</translation>
    </message>
    <message>
        <source>Protoss Vespene Gas Orb Type 2</source>
        <translation>神族瓦斯球 2</translation>
    </message>
    <message>
        <source>Zerg Vespene Gas Sac Type 1</source>
        <translation>虫族瓦斯囊 1</translation>
    </message>
    <message>
        <source>Zerg Vespene Gas Sac Type 2</source>
        <translation>虫族瓦斯囊 2</translation>
    </message>
    <message>
        <source>Terran Vespene Gas Tank Type 1</source>
        <translation>人族瓦斯罐 1</translation>
    </message>
    <message>
        <source>Terran Vespene Gas Tank Type 2</source>
        <translation>人族瓦斯罐 2</translation>
    </message>
    <message>
        <source>Terran Wraith</source>
        <translation>人族怨灵战机</translation>
    </message>
    <message>
        <source>Terran Science Vessel</source>
        <translation>人族科学船</translation>
    </message>
    <message>
        <source>Terran Dropship</source>
        <translation>人族运输船</translation>
    </message>
    <message>
        <source>Terran Battlecruiser</source>
        <translation>人族战列巡航舰</translation>
    </message>
    <message>
        <source>Nuclear Missile</source>
        <translation>核弹</translation>
    </message>
    <message>
        <source>Tom Kazansky (Wraith)</source>
        <translation>汤姆·卡赞斯基（怨灵战机）</translation>
    </message>
    <message>
        <source>Magellan (Science Vessel)</source>
        <translation>麦哲伦（科学船）</translation>
    </message>
    <message>
        <source>Arcturus Mengsk (Battlecruiser)</source>
        <translation>阿克图尔斯·蒙斯克（战列巡航舰）</translation>
    </message>
    <message>
        <source>Hyperion (Battlecruiser)</source>
        <translation>休伯利安号（战列巡航舰）</translation>
    </message>
    <message>
        <source>Norad II (Battlecruiser)</source>
        <translation>诺拉德二号（战列巡航舰）</translation>
    </message>
    <message>
        <source>Scanner Sweep</source>
        <translation>雷达扫描</translation>
    </message>
    <message>
        <source>Zerg Overlord</source>
        <translation>虫族王虫</translation>
    </message>
    <message>
        <source>Zerg Mutalisk</source>
        <translation>虫族异龙</translation>
    </message>
    <message>
        <source>Zerg Guardian</source>
        <translation>虫族守护者</translation>
    </message>
    <message>
        <source>Zerg Queen</source>
        <translation>虫族虫后</translation>
    </message>
    <message>
        <source>Zerg Scourge</source>
        <translation>虫族爆蚊</translation>
    </message>
    <message>
        <source>Matriarch (Queen)</source>
        <translation>虫母（虫后）</translation>
    </message>
    <message>
        <source>Kukulza (Mutalisk)</source>
        <translation>库库尔扎（异龙）</translation>
    </message>
    <message>
        <source>Kukulza (Guardian)</source>
        <translation>库库尔扎（守护者）</translation>
    </message>
    <message>
        <source>Yggdrasill (Overlord)</source>
        <translation>伊格德拉希尔（王虫）</translation>
    </message>
    <message>
        <source>Terran Valkyrie</source>
        <translation>人族瓦格雷</translation>
    </message>
    <message>
        <source>Mutalisk Cocoon</source>
        <translation>异龙虫茧</translation>
    </message>
    <message>
        <source>Protoss Corsair</source>
        <translation>神族海盗船</translation>
    </message>
    <message>
        <source>Zerg Devourer</source>
        <translation>虫族吞噬者</translation>
    </message>
    <message>
        <source>Protoss Shuttle</source>
        <translation>神族穿梭机</translation>
    </message>
    <message>
        <source>Protoss Scout</source>
        <translation>神族侦察机</translation>
    </message>
    <message>
        <source>Protoss Arbiter</source>
        <translation>神族仲裁者</translation>
    </message>
    <message>
        <source>Protoss Carrier</source>
        <translation>神族航母</translation>
    </message>
    <message>
        <source>Protoss Interceptor</source>
        <translation>神族拦截机</translation>
    </message>
    <message>
        <source>Mojo (Scout)</source>
        <translation>莫乔（侦察机）</translation>
    </message>
    <message>
        <source>Gantrithor (Carrier)</source>
        <translation>甘翠索号（航母）</translation>
    </message>
    <message>
        <source>Protoss Observer</source>
        <translation>神族侦测器</translation>
    </message>
    <message>
        <source>Danimoth (Arbiter)</source>
        <translation>达尼莫斯（仲裁者）</translation>
    </message>
    <message>
        <source>Artanis (Scout)</source>
        <translation>阿塔尼斯（侦察机）</translation>
    </message>
    <message>
        <source>Kakaru (Twilight Critter)</source>
        <translation>卡卡鲁（暮光生物）</translation>
    </message>
    <message>
        <source>Raszagal (Corsair)</source>
        <translation>拉莎加尔（海盗船）</translation>
    </message>
    <message>
        <source>Map Revealer</source>
        <translation>地图揭示器</translation>
    </message>
    <message>
        <source>Gerard DuGalle (BattleCruiser)</source>
        <translation>杰拉德·杜加尔（战列巡航舰）</translation>
    </message>
    <message>
        <source>Terran Command Center</source>
        <translation>人族指挥中心</translation>
    </message>
    <message>
        <source>Terran Comsat Station</source>
        <translation>人族通讯卫星站</translation>
    </message>
    <message>
        <source>Terran Nuclear Silo</source>
        <translation>人族核弹发射井</translation>
    </message>
    <message>
        <source>Terran Supply Depot</source>
        <translation>人族补给站</translation>
    </message>
    <message>
        <source>Terran Refinery</source>
        <translation>人族精炼厂</translation>
    </message>
    <message>
        <source>Terran Barracks</source>
        <translation>人族兵营</translation>
    </message>
    <message>
        <source>Terran Academy</source>
        <translation>人族学院</translation>
    </message>
    <message>
        <source>Terran Factory</source>
        <translation>人族重工厂</translation>
    </message>
    <message>
        <source>Terran Starport</source>
        <translation>人族星港</translation>
    </message>
    <message>
        <source>Terran Control Tower</source>
        <translation>人族控制塔</translation>
    </message>
    <message>
        <source>Terran Science Facility</source>
        <translation>人族科学研究所</translation>
    </message>
    <message>
        <source>Terran Covert Ops</source>
        <translation>人族秘密行动中心</translation>
    </message>
    <message>
        <source>Terran Physics Lab</source>
        <translation>人族物理实验室</translation>
    </message>
    <message>
        <source>Starbase (Unused)</source>
        <translation>星际基地（未使用）</translation>
    </message>
    <message>
        <source>Terran Machine Shop</source>
        <translation>人族机械车间</translation>
    </message>
    <message>
        <source>Repair Bay (Unused)</source>
        <translation>维修站（未使用）</translation>
    </message>
    <message>
        <source>Terran Engineering Bay</source>
        <translation>人族工程站</translation>
    </message>
    <message>
        <source>Terran Armory</source>
        <translation>人族军械库</translation>
    </message>
    <message>
        <source>Terran Missile Turret</source>
        <translation>人族导弹塔</translation>
    </message>
    <message>
        <source>Terran Bunker</source>
        <translation>人族地堡</translation>
    </message>
    <message>
        <source>Norad II (Crashed)</source>
        <translation>诺拉德二号（已坠毁）</translation>
    </message>
    <message>
        <source>Ion Cannon</source>
        <translation>离子炮</translation>
    </message>
    <message>
        <source>Infested Command Center</source>
        <translation>被感染的指挥中心</translation>
    </message>
    <message>
        <source>Zerg Hatchery</source>
        <translation>虫族孵化场</translation>
    </message>
    <message>
        <source>Zerg Lair</source>
        <translation>虫族虫穴</translation>
    </message>
    <message>
        <source>Zerg Hive</source>
        <translation>虫族主巢</translation>
    </message>
    <message>
        <source>Zerg Nydus Canal</source>
        <translation>虫族虫道</translation>
    </message>
    <message>
        <source>Zerg Hydralisk Den</source>
        <translation>虫族刺蛇巢</translation>
    </message>
    <message>
        <source>Zerg Defiler Mound</source>
        <translation>虫族蝎虫丘</translation>
    </message>
    <message>
        <source>Zerg Greater Spire</source>
        <translation>虫族巨型尖塔</translation>
    </message>
    <message>
        <source>Zerg Queen&apos;s Nest</source>
        <translation>虫族虫后巢</translation>
    </message>
    <message>
        <source>Zerg Evolution Chamber</source>
        <translation>虫族进化腔</translation>
    </message>
    <message>
        <source>Zerg Ultralisk Cavern</source>
        <translation>虫族雷兽窟</translation>
    </message>
    <message>
        <source>Zerg Spire</source>
        <translation>虫族尖塔</translation>
    </message>
    <message>
        <source>Zerg Spawning Pool</source>
        <translation>虫族分裂池</translation>
    </message>
    <message>
        <source>Zerg Creep Colony</source>
        <translation>虫族菌毯群落</translation>
    </message>
    <message>
        <source>Zerg Spore Colony</source>
        <translation>虫族孢子群落</translation>
    </message>
    <message>
        <source>Unused Zerg Building 1</source>
        <translation>未使用的虫族建筑 1</translation>
    </message>
    <message>
        <source>Zerg Sunken Colony</source>
        <translation>虫族地刺群落</translation>
    </message>
    <message>
        <source>Zerg Overmind (With Shell)</source>
        <translation>虫族主宰（带外壳）</translation>
    </message>
    <message>
        <source>Zerg Overmind</source>
        <translation>虫族主宰</translation>
    </message>
    <message>
        <source>Zerg Extractor</source>
        <translation>虫族萃取房</translation>
    </message>
    <message>
        <source>Mature Crysalis</source>
        <translation>成熟的蛹</translation>
    </message>
    <message>
        <source>Zerg Cerebrate</source>
        <translation>虫族脑虫</translation>
    </message>
    <message>
        <source>Zerg Cerebrate Daggoth</source>
        <translation>虫族脑虫达格斯</translation>
    </message>
    <message>
        <source>Unused Zerg Building 2</source>
        <translation>未使用的虫族建筑 2</translation>
    </message>
    <message>
        <source>Protoss Nexus</source>
        <translation>神族枢纽</translation>
    </message>
    <message>
        <source>Protoss Robotics Facility</source>
        <translation>神族机械台</translation>
    </message>
    <message>
        <source>Protoss Pylon</source>
        <translation>神族水晶塔</translation>
    </message>
    <message>
        <source>Protoss Assimilator</source>
        <translation>神族吸纳舱</translation>
    </message>
    <message>
        <source>Unused Protoss Building 1</source>
        <translation>未使用的神族建筑 1</translation>
    </message>
    <message>
        <source>Protoss Observatory</source>
        <translation>神族观测台</translation>
    </message>
    <message>
        <source>Protoss Gateway</source>
        <translation>神族传送门</translation>
    </message>
    <message>
        <source>Unused Protoss Building 2</source>
        <translation>未使用的神族建筑 2</translation>
    </message>
    <message>
        <source>Protoss Photon Cannon</source>
        <translation>神族光子炮台</translation>
    </message>
    <message>
        <source>Protoss Citadel of Adun</source>
        <translation>神族亚顿堡垒</translation>
    </message>
    <message>
        <source>Protoss Cybernetics Core</source>
        <translation>神族控制芯核</translation>
    </message>
    <message>
        <source>Protoss Templar Archives</source>
        <translation>神族圣堂武士文献馆</translation>
    </message>
    <message>
        <source>Protoss Forge</source>
        <translation>神族锻炉</translation>
    </message>
    <message>
        <source>Protoss Stargate</source>
        <translation>神族星门</translation>
    </message>
    <message>
        <source>Stasis Cell/Prison</source>
        <translation>静滞牢房</translation>
    </message>
    <message>
        <source>Protoss Fleet Beacon</source>
        <translation>神族舰队航标</translation>
    </message>
    <message>
        <source>Protoss Arbiter Tribunal</source>
        <translation>神族仲裁者法庭</translation>
    </message>
    <message>
        <source>Protoss Robotics Support Bay</source>
        <translation>神族机械研究所</translation>
    </message>
    <message>
        <source>Protoss Shield Battery</source>
        <translation>神族护盾充能器</translation>
    </message>
    <message>
        <source>Khaydarin Crystal Formation</source>
        <translation>凯达林水晶簇</translation>
    </message>
    <message>
        <source>Protoss Temple</source>
        <translation>神族神庙</translation>
    </message>
    <message>
        <source>Xel&apos;Naga Temple</source>
        <translation>萨尔纳加神庙</translation>
    </message>
    <message>
        <source>Cave (Unused)</source>
        <translation>洞穴（未使用）</translation>
    </message>
    <message>
        <source>Cave-in (Unused)</source>
        <translation>塌方（未使用）</translation>
    </message>
    <message>
        <source>Cantina (Unused)</source>
        <translation>酒馆（未使用）</translation>
    </message>
    <message>
        <source>Mining Platform (Unused)</source>
        <translation>采矿平台（未使用）</translation>
    </message>
    <message>
        <source>Independent Command Center (Unused)</source>
        <translation>独立指挥中心（未使用）</translation>
    </message>
    <message>
        <source>Independent Starport (Unused)</source>
        <translation>独立星港（未使用）</translation>
    </message>
    <message>
        <source>Independent Jump Gate (Unused)</source>
        <translation>独立跃迁门（未使用）</translation>
    </message>
    <message>
        <source>Ruins (Unused)</source>
        <translation>废墟（未使用）</translation>
    </message>
    <message>
        <source>Khadarin Crystal Formation (Unused)</source>
        <translation>凯达林水晶簇（未使用）</translation>
    </message>
    <message>
        <source>Warp Gate</source>
        <translation>折跃门</translation>
    </message>
    <message>
        <source>Psi Disrupter</source>
        <translation>灵能干扰器</translation>
    </message>
    <message>
        <source>Power Generator</source>
        <translation>发电机</translation>
    </message>
    <message>
        <source>Overmind Cocoon</source>
        <translation>主宰之茧</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>草地</translation>
    </message>
    <message>
        <source>Dungeon</source>
        <translation>地牢</translation>
    </message>
    <message>
        <source>Soldier</source>
        <translation>士兵</translation>
    </message>
    <message>
        <source>Villager</source>
        <translation>村民</translation>
    </message>
    <message>
        <source>Guardsman</source>
        <translation>卫兵</translation>
    </message>
    <message>
        <source>Elder</source>
        <translation>长者</translation>
    </message>
    <message>
        <source>Child</source>
        <translation>孩子</translation>
    </message>
    <message>
        <source>Wolf</source>
        <translation>狼</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>棋子</translation>
    </message>
    <message>
        <source>Tank</source>
        <translation>坦克</translation>
    </message>
    <message>
        <source>Cottage</source>
        <translation>小屋</translation>
    </message>
    <message>
        <source>Guard tower</source>
        <translation>哨塔</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>树</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Decoration</source>
        <translation>装饰</translation>
    </message>
    <message>
        <source>Doors and devices</source>
        <translation>门与机关</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>物品</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>怪物</translation>
    </message>
    <message>
        <source>People</source>
        <translation>人物</translation>
    </message>
    <message>
        <source>Grass</source>
        <comment>tile</comment>
        <translation>草地</translation>
    </message>
    <message>
        <source>Road</source>
        <comment>tile</comment>
        <translation>道路</translation>
    </message>
    <message>
        <source>Water</source>
        <comment>tile</comment>
        <translation>水面</translation>
    </message>
    <message>
        <source>Sand</source>
        <comment>tile</comment>
        <translation>沙地</translation>
    </message>
    <message>
        <source>Rough</source>
        <comment>tile</comment>
        <translation>崎岖地</translation>
    </message>
    <message>
        <source>Rock</source>
        <comment>tile</comment>
        <translation>岩石</translation>
    </message>
    <message>
        <source>Flagstones</source>
        <comment>tile</comment>
        <translation>石板</translation>
    </message>
    <message>
        <source>Planks</source>
        <comment>tile</comment>
        <translation>木板</translation>
    </message>
    <message>
        <source>Carpet</source>
        <comment>tile</comment>
        <translation>地毯</translation>
    </message>
    <message>
        <source>Lava</source>
        <comment>tile</comment>
        <translation>熔岩</translation>
    </message>
    <message>
        <source>Brick wall</source>
        <comment>tile</comment>
        <translation>砖墙</translation>
    </message>
    <message>
        <source>Hedge</source>
        <comment>tile</comment>
        <translation>树篱</translation>
    </message>
    <message>
        <source>Fence</source>
        <comment>tile</comment>
        <translation>栅栏</translation>
    </message>
    <message>
        <source>Pillar</source>
        <comment>tile</comment>
        <translation>石柱</translation>
    </message>
    <message>
        <source>Flowers</source>
        <comment>tile</comment>
        <translation>花丛</translation>
    </message>
    <message>
        <source>Crops</source>
        <comment>tile</comment>
        <translation>庄稼</translation>
    </message>
    <message>
        <source>Torch</source>
        <comment>tile</comment>
        <translation>火把</translation>
    </message>
    <message>
        <source>Well</source>
        <comment>tile</comment>
        <translation>水井</translation>
    </message>
    <message>
        <source>Barrel</source>
        <comment>tile</comment>
        <translation>木桶</translation>
    </message>
    <message>
        <source>Bones</source>
        <comment>tile</comment>
        <translation>骸骨</translation>
    </message>
    <message>
        <source>Tank</source>
        <comment>tile</comment>
        <translation>坦克</translation>
    </message>
    <message>
        <source>House</source>
        <comment>tile</comment>
        <translation>房屋</translation>
    </message>
    <message>
        <source>Tower</source>
        <comment>tile</comment>
        <translation>塔楼</translation>
    </message>
    <message>
        <source>Tree</source>
        <comment>tile</comment>
        <translation>树</translation>
    </message>
    <message>
        <source>Yellow door</source>
        <comment>tile</comment>
        <translation>黄门</translation>
    </message>
    <message>
        <source>Blue door</source>
        <comment>tile</comment>
        <translation>蓝门</translation>
    </message>
    <message>
        <source>Red door</source>
        <comment>tile</comment>
        <translation>红门</translation>
    </message>
    <message>
        <source>Gate</source>
        <comment>tile</comment>
        <translation>闸门</translation>
    </message>
    <message>
        <source>Stairs up</source>
        <comment>tile</comment>
        <translation>上楼梯</translation>
    </message>
    <message>
        <source>Stairs down</source>
        <comment>tile</comment>
        <translation>下楼梯</translation>
    </message>
    <message>
        <source>Shop</source>
        <comment>tile</comment>
        <translation>商店</translation>
    </message>
    <message>
        <source>Sign</source>
        <comment>tile</comment>
        <translation>告示牌</translation>
    </message>
    <message>
        <source>Chest</source>
        <comment>tile</comment>
        <translation>宝箱</translation>
    </message>
    <message>
        <source>Lever</source>
        <comment>tile</comment>
        <translation>拉杆</translation>
    </message>
    <message>
        <source>Plate</source>
        <comment>tile</comment>
        <translation>踏板</translation>
    </message>
    <message>
        <source>Crystal</source>
        <comment>tile</comment>
        <translation>水晶</translation>
    </message>
    <message>
        <source>Yellow key</source>
        <comment>tile</comment>
        <translation>黄钥匙</translation>
    </message>
    <message>
        <source>Blue key</source>
        <comment>tile</comment>
        <translation>蓝钥匙</translation>
    </message>
    <message>
        <source>Red key</source>
        <comment>tile</comment>
        <translation>红钥匙</translation>
    </message>
    <message>
        <source>Potion</source>
        <comment>tile</comment>
        <translation>药水</translation>
    </message>
    <message>
        <source>Red gem</source>
        <comment>tile</comment>
        <translation>红宝石</translation>
    </message>
    <message>
        <source>Blue gem</source>
        <comment>tile</comment>
        <translation>蓝宝石</translation>
    </message>
    <message>
        <source>Coins</source>
        <comment>tile</comment>
        <translation>金币</translation>
    </message>
    <message>
        <source>Sword</source>
        <comment>tile</comment>
        <translation>剑</translation>
    </message>
    <message>
        <source>Shield</source>
        <comment>tile</comment>
        <translation>盾</translation>
    </message>
    <message>
        <source>Heart</source>
        <comment>tile</comment>
        <translation>红心</translation>
    </message>
    <message>
        <source>Scroll</source>
        <comment>tile</comment>
        <translation>卷轴</translation>
    </message>
    <message>
        <source>Crown</source>
        <comment>tile</comment>
        <translation>王冠</translation>
    </message>
    <message>
        <source>Bell</source>
        <comment>tile</comment>
        <translation>钟</translation>
    </message>
    <message>
        <source>Star</source>
        <comment>tile</comment>
        <translation>星星</translation>
    </message>
    <message>
        <source>Lantern</source>
        <comment>tile</comment>
        <translation>提灯</translation>
    </message>
    <message>
        <source>Marker</source>
        <comment>tile</comment>
        <translation>标志</translation>
    </message>
    <message>
        <source>Slime</source>
        <comment>tile</comment>
        <translation>史莱姆</translation>
    </message>
    <message>
        <source>Red slime</source>
        <comment>tile</comment>
        <translation>红史莱姆</translation>
    </message>
    <message>
        <source>Bat</source>
        <comment>tile</comment>
        <translation>蝙蝠</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <comment>tile</comment>
        <translation>骷髅</translation>
    </message>
    <message>
        <source>Ghost</source>
        <comment>tile</comment>
        <translation>幽灵</translation>
    </message>
    <message>
        <source>Dark knight</source>
        <comment>tile</comment>
        <translation>黑骑士</translation>
    </message>
    <message>
        <source>Warlock</source>
        <comment>tile</comment>
        <translation>术士</translation>
    </message>
    <message>
        <source>Dragon</source>
        <comment>tile</comment>
        <translation>巨龙</translation>
    </message>
    <message>
        <source>Hero</source>
        <comment>tile</comment>
        <translation>主角</translation>
    </message>
    <message>
        <source>Guard</source>
        <comment>tile</comment>
        <translation>卫兵</translation>
    </message>
    <message>
        <source>Villager</source>
        <comment>tile</comment>
        <translation>村民</translation>
    </message>
    <message>
        <source>Elder</source>
        <comment>tile</comment>
        <translation>长者</translation>
    </message>
    <message>
        <source>Merchant</source>
        <comment>tile</comment>
        <translation>商人</translation>
    </message>
    <message>
        <source>Princess</source>
        <comment>tile</comment>
        <translation>公主</translation>
    </message>
    <message>
        <source>Wolf</source>
        <comment>tile</comment>
        <translation>狼</translation>
    </message>
    <message>
        <source>Child</source>
        <comment>tile</comment>
        <translation>孩子</translation>
    </message>
    <message>
        <source>Not yet near %1:</source>
        <translation>尚未接近 %1：</translation>
    </message>
    <message>
        <source>Team %1 is active.</source>
        <translation>小队 %1 正在行动。</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between clauses</comment>
        <translation>，</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>both hold</comment>
        <translation>%1 且 %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>one after the other</comment>
        <translation>%1，然后 %2</translation>
    </message>
    <message>
        <source>Command</source>
        <comment>to run</comment>
        <translation>命令</translation>
    </message>
    <message>
        <source>Line</source>
        <comment>of a file</comment>
        <translation>行</translation>
    </message>
    <message>
        <source>Figure</source>
        <comment>of the rules</comment>
        <translation>数值</translation>
    </message>
    <message>
        <source>Watch</source>
        <comment>a replay</comment>
        <translation>观看</translation>
    </message>
    <message>
        <source>Save Both…</source>
        <translation>两者都保存…</translation>
    </message>
    <message>
        <source>Gone, at %1: %2</source>
        <translation>不再发生（%1）：%2</translation>
    </message>
    <message>
        <source>New, at %1: %2</source>
        <translation>新发生（%1）：%2</translation>
    </message>
    <message>
        <source>set</source>
        <comment>a state</comment>
        <translation>已设置</translation>
    </message>
    <message>
        <source>clear</source>
        <comment>a state</comment>
        <translation>已清除</translation>
    </message>
    <message>
        <source>No funds</source>
        <translation>资金不足</translation>
    </message>
    <message>
        <source>Faster</source>
        <comment>speed up</comment>
        <translation>加速</translation>
    </message>
    <message>
        <source>Slower</source>
        <comment>slow down</comment>
        <translation>减速</translation>
    </message>
    <message>
        <source>Order</source>
        <comment>place in a sequence</comment>
        <translation>顺序</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>with a tool</comment>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Spain</source>
        <translation>西班牙</translation>
    </message>
    <message>
        <source>Greece</source>
        <translation>希腊</translation>
    </message>
    <message>
        <source>USSR</source>
        <translation>苏联</translation>
    </message>
    <message>
        <source>England</source>
        <translation>英国</translation>
    </message>
    <message>
        <source>Ukraine</source>
        <translation>乌克兰</translation>
    </message>
    <message>
        <source>Germany</source>
        <translation>德国</translation>
    </message>
    <message>
        <source>France</source>
        <translation>法国</translation>
    </message>
    <message>
        <source>Turkey</source>
        <translation>土耳其</translation>
    </message>
    <message>
        <source>GoodGuy</source>
        <translation>正方</translation>
    </message>
    <message>
        <source>BadGuy</source>
        <translation>反方</translation>
    </message>
    <message>
        <source>Special</source>
        <translation>特殊</translation>
    </message>
    <message>
        <source>Multi1</source>
        <translation>多人1</translation>
    </message>
    <message>
        <source>Multi2</source>
        <translation>多人2</translation>
    </message>
    <message>
        <source>Multi3</source>
        <translation>多人3</translation>
    </message>
    <message>
        <source>Multi4</source>
        <translation>多人4</translation>
    </message>
    <message>
        <source>Multi5</source>
        <translation>多人5</translation>
    </message>
    <message>
        <source>Multi6</source>
        <translation>多人6</translation>
    </message>
    <message>
        <source>Multi7</source>
        <translation>多人7</translation>
    </message>
    <message>
        <source>Multi8</source>
        <translation>多人8</translation>
    </message>
    <message>
        <source>Flooring</source>
        <translation>地板</translation>
    </message>
    <message>
        <source>mission accomplished</source>
        <translation>任务完成</translation>
    </message>
    <message>
        <source>mission failed</source>
        <translation>任务失败</translation>
    </message>
    <message>
        <source>already building</source>
        <translation>已在建造中</translation>
    </message>
    <message>
        <source>construction complete</source>
        <translation>建造完成</translation>
    </message>
    <message>
        <source>unit ready</source>
        <translation>单位就绪</translation>
    </message>
    <message>
        <source>new things to build</source>
        <translation>有新的建造选项</translation>
    </message>
    <message>
        <source>cannot deploy here</source>
        <translation>无法在此部署</translation>
    </message>
    <message>
        <source>building destroyed</source>
        <translation>建筑被摧毁</translation>
    </message>
    <message>
        <source>not enough power</source>
        <translation>电力不足</translation>
    </message>
    <message>
        <source>not enough credits</source>
        <translation>资金不足</translation>
    </message>
    <message>
        <source>battle control ended</source>
        <translation>战场控制终止</translation>
    </message>
    <message>
        <source>reinforcements have arrived</source>
        <translation>援军已到达</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>construction begun</source>
        <translation>开始建造</translation>
    </message>
    <message>
        <source>low power</source>
        <translation>电力不足</translation>
    </message>
    <message>
        <source>base under attack</source>
        <translation>基地遭到攻击</translation>
    </message>
    <message>
        <source>cannot build more</source>
        <translation>无法建造更多</translation>
    </message>
    <message>
        <source>primary building chosen</source>
        <translation>已选定主要建筑</translation>
    </message>
    <message>
        <source>MAD tank deployed</source>
        <translation>震荡坦克已部署</translation>
    </message>
    <message>
        <source>unused</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>unit lost</source>
        <translation>单位损失</translation>
    </message>
    <message>
        <source>choose a target</source>
        <translation>请选择目标</translation>
    </message>
    <message>
        <source>enemy approaching</source>
        <translation>敌军接近</translation>
    </message>
    <message>
        <source>silos needed</source>
        <translation>需要矿仓</translation>
    </message>
    <message>
        <source>on hold</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>repairing</source>
        <translation>正在修理</translation>
    </message>
    <message>
        <source>aircraft lost</source>
        <translation>飞行器损失</translation>
    </message>
    <message>
        <source>Allied forces approaching</source>
        <translation>盟军部队接近</translation>
    </message>
    <message>
        <source>Allied reinforcements have arrived</source>
        <translation>盟军援军已到达</translation>
    </message>
    <message>
        <source>building infiltrated</source>
        <translation>建筑已被渗透</translation>
    </message>
    <message>
        <source>Chronosphere charging</source>
        <translation>超时空传送仪充能中</translation>
    </message>
    <message>
        <source>Chronosphere ready</source>
        <translation>超时空传送仪就绪</translation>
    </message>
    <message>
        <source>Chronosphere tested</source>
        <translation>超时空传送仪测试完成</translation>
    </message>
    <message>
        <source>headquarters under attack</source>
        <translation>指挥部遭到攻击</translation>
    </message>
    <message>
        <source>control centre switched off</source>
        <translation>控制中心已关闭</translation>
    </message>
    <message>
        <source>convoy approaching</source>
        <translation>车队接近</translation>
    </message>
    <message>
        <source>convoy unit lost</source>
        <translation>车队单位损失</translation>
    </message>
    <message>
        <source>explosive placed</source>
        <translation>炸药已安放</translation>
    </message>
    <message>
        <source>credits stolen</source>
        <translation>资金被盗</translation>
    </message>
    <message>
        <source>ship lost</source>
        <translation>舰船损失</translation>
    </message>
    <message>
        <source>satellite launched</source>
        <translation>卫星已发射</translation>
    </message>
    <message>
        <source>sonar pulse ready</source>
        <translation>声呐脉冲就绪</translation>
    </message>
    <message>
        <source>Soviet forces approaching</source>
        <translation>苏军部队接近</translation>
    </message>
    <message>
        <source>Soviet reinforcements have arrived</source>
        <translation>苏军援军已到达</translation>
    </message>
    <message>
        <source>training</source>
        <translation>训练中</translation>
    </message>
    <message>
        <source>nuclear bomb ready</source>
        <translation>核弹就绪</translation>
    </message>
    <message>
        <source>nuclear bomb launched</source>
        <translation>核弹已发射</translation>
    </message>
    <message>
        <source>Allied reinforcements from the north</source>
        <translation>盟军援军从北方抵达</translation>
    </message>
    <message>
        <source>Allied reinforcements from the south</source>
        <translation>盟军援军从南方抵达</translation>
    </message>
    <message>
        <source>Allied reinforcements from the east</source>
        <translation>盟军援军从东方抵达</translation>
    </message>
    <message>
        <source>Allied reinforcements from the west</source>
        <translation>盟军援军从西方抵达</translation>
    </message>
    <message>
        <source>first objective met</source>
        <translation>第一目标达成</translation>
    </message>
    <message>
        <source>second objective met</source>
        <translation>第二目标达成</translation>
    </message>
    <message>
        <source>third objective met</source>
        <translation>第三目标达成</translation>
    </message>
    <message>
        <source>Iron Curtain charging</source>
        <translation>铁幕装置充能中</translation>
    </message>
    <message>
        <source>Iron Curtain ready</source>
        <translation>铁幕装置就绪</translation>
    </message>
    <message>
        <source>Kosygin rescued</source>
        <translation>柯西金已获救</translation>
    </message>
    <message>
        <source>objective not met</source>
        <translation>目标未达成</translation>
    </message>
    <message>
        <source>flare in the north</source>
        <translation>北方出现信号弹</translation>
    </message>
    <message>
        <source>flare in the south</source>
        <translation>南方出现信号弹</translation>
    </message>
    <message>
        <source>flare in the east</source>
        <translation>东方出现信号弹</translation>
    </message>
    <message>
        <source>flare in the west</source>
        <translation>西方出现信号弹</translation>
    </message>
    <message>
        <source>spy plane ready</source>
        <translation>侦察机就绪</translation>
    </message>
    <message>
        <source>Tanya freed</source>
        <translation>谭雅已获释</translation>
    </message>
    <message>
        <source>armour upgraded</source>
        <translation>装甲已升级</translation>
    </message>
    <message>
        <source>firepower upgraded</source>
        <translation>火力已升级</translation>
    </message>
    <message>
        <source>speed upgraded</source>
        <translation>速度已升级</translation>
    </message>
    <message>
        <source>mission timer set</source>
        <translation>任务计时器已设定</translation>
    </message>
    <message>
        <source>unit full</source>
        <translation>单位已满载</translation>
    </message>
    <message>
        <source>unit repaired</source>
        <translation>单位已修复</translation>
    </message>
    <message>
        <source>40 minutes left</source>
        <translation>剩余 40 分钟</translation>
    </message>
    <message>
        <source>30 minutes left</source>
        <translation>剩余 30 分钟</translation>
    </message>
    <message>
        <source>20 minutes left</source>
        <translation>剩余 20 分钟</translation>
    </message>
    <message>
        <source>10 minutes left</source>
        <translation>剩余 10 分钟</translation>
    </message>
    <message>
        <source>5 minutes left</source>
        <translation>剩余 5 分钟</translation>
    </message>
    <message>
        <source>4 minutes left</source>
        <translation>剩余 4 分钟</translation>
    </message>
    <message>
        <source>3 minutes left</source>
        <translation>剩余 3 分钟</translation>
    </message>
    <message>
        <source>2 minutes left</source>
        <translation>剩余 2 分钟</translation>
    </message>
    <message>
        <source>1 minute left</source>
        <translation>剩余 1 分钟</translation>
    </message>
    <message>
        <source>timer stopped</source>
        <translation>计时器已停止</translation>
    </message>
    <message>
        <source>unit sold</source>
        <translation>单位已出售</translation>
    </message>
    <message>
        <source>timer started</source>
        <translation>计时器已启动</translation>
    </message>
    <message>
        <source>target rescued</source>
        <translation>目标已获救</translation>
    </message>
    <message>
        <source>target freed</source>
        <translation>目标已获释</translation>
    </message>
    <message>
        <source>Tanya rescued</source>
        <translation>谭雅已获救</translation>
    </message>
    <message>
        <source>building sold</source>
        <translation>建筑已出售</translation>
    </message>
    <message>
        <source>Soviet forces have fallen</source>
        <translation>苏军部队已溃败</translation>
    </message>
    <message>
        <source>Soviets chosen</source>
        <translation>已选择苏军</translation>
    </message>
    <message>
        <source>the Soviet empire has fallen</source>
        <translation>苏维埃帝国已覆灭</translation>
    </message>
    <message>
        <source>operation ended</source>
        <translation>行动结束</translation>
    </message>
    <message>
        <source>objective reached</source>
        <translation>已抵达目标</translation>
    </message>
    <message>
        <source>objective not reached</source>
        <translation>未抵达目标</translation>
    </message>
    <message>
        <source>objective met</source>
        <translation>目标达成</translation>
    </message>
    <message>
        <source>mercenary rescued</source>
        <translation>雇佣兵已获救</translation>
    </message>
    <message>
        <source>mercenary freed</source>
        <translation>雇佣兵已获释</translation>
    </message>
    <message>
        <source>Kosygin freed</source>
        <translation>柯西金已获释</translation>
    </message>
    <message>
        <source>flare detected</source>
        <translation>发现信号弹</translation>
    </message>
    <message>
        <source>commando rescued</source>
        <translation>突击队员已获救</translation>
    </message>
    <message>
        <source>commando freed</source>
        <translation>突击队员已获释</translation>
    </message>
    <message>
        <source>nuclear bomb being prepared</source>
        <translation>核弹准备中</translation>
    </message>
    <message>
        <source>Allies chosen</source>
        <translation>已选择盟军</translation>
    </message>
    <message>
        <source>Allied forces have fallen</source>
        <translation>盟军部队已溃败</translation>
    </message>
    <message>
        <source>nuclear bomb available</source>
        <translation>核弹可用</translation>
    </message>
    <message>
        <source>mission saved</source>
        <translation>任务已保存</translation>
    </message>
    <message>
        <source>mission loaded</source>
        <translation>任务已载入</translation>
    </message>
    <message>
        <source>a civilian answers</source>
        <translation>平民应答</translation>
    </message>
    <message>
        <source>a mine is laid</source>
        <translation>布设地雷</translation>
    </message>
    <message>
        <source>a soldier answers</source>
        <translation>士兵应答</translation>
    </message>
    <message>
        <source>an engineer answers</source>
        <translation>工程师应答</translation>
    </message>
    <message>
        <source>a scream</source>
        <translation>惨叫</translation>
    </message>
    <message>
        <source>cannon fire</source>
        <translation>炮声</translation>
    </message>
    <message>
        <source>something collapses</source>
        <translation>倒塌声</translation>
    </message>
    <message>
        <source>a parachute</source>
        <translation>降落伞</translation>
    </message>
    <message>
        <source>a dog</source>
        <translation>犬吠</translation>
    </message>
    <message>
        <source>a fireball</source>
        <translation>火球</translation>
    </message>
    <message>
        <source>a grenade is thrown</source>
        <translation>投掷手榴弹</translation>
    </message>
    <message>
        <source>gunfire</source>
        <translation>枪声</translation>
    </message>
    <message>
        <source>healing</source>
        <translation>治疗</translation>
    </message>
    <message>
        <source>a door</source>
        <translation>门声</translation>
    </message>
    <message>
        <source>a splash</source>
        <translation>水花声</translation>
    </message>
    <message>
        <source>a missile</source>
        <translation>导弹</translation>
    </message>
    <message>
        <source>a beep</source>
        <translation>提示音</translation>
    </message>
    <message>
        <source>a torpedo</source>
        <translation>鱼雷</translation>
    </message>
    <message>
        <source>a weapon charges</source>
        <translation>武器充能</translation>
    </message>
    <message>
        <source>an electric shock</source>
        <translation>电击</translation>
    </message>
    <message>
        <source>someone is run over</source>
        <translation>有人被碾压</translation>
    </message>
    <message>
        <source>radar on</source>
        <translation>雷达开启</translation>
    </message>
    <message>
        <source>radar off</source>
        <translation>雷达关闭</translation>
    </message>
    <message>
        <source>a building goes up</source>
        <translation>建筑升起</translation>
    </message>
    <message>
        <source>credits are counted</source>
        <translation>资金计数</translation>
    </message>
    <message>
        <source>Tanya speaks</source>
        <translation>谭雅说话</translation>
    </message>
    <message>
        <source>a submarine surfaces</source>
        <translation>潜艇上浮</translation>
    </message>
    <message>
        <source>Einstein answers</source>
        <translation>爱因斯坦应答</translation>
    </message>
    <message>
        <source>a spy answers</source>
        <translation>间谍应答</translation>
    </message>
    <message>
        <source>a medic answers</source>
        <translation>医疗兵应答</translation>
    </message>
    <message>
        <source>a thief answers</source>
        <translation>小偷应答</translation>
    </message>
    <message>
        <source>an ant</source>
        <translation>蚂蚁</translation>
    </message>
    <message>
        <source>a mechanic answers</source>
        <translation>机械师应答</translation>
    </message>
    <message>
        <source>a shock trooper answers</source>
        <translation>磁暴步兵应答</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>金色</translation>
    </message>
    <message>
        <source>make a noise at %2 that carries %1</source>
        <translation>在 %2 处发出传 %1 的声响</translation>
    </message>
    <message>
        <source>%3 is within %2 of %1</source>
        <translation>%3 距 %1 不超过 %2</translation>
    </message>
    <message>
        <source>%3 is more than %2 from %1</source>
        <translation>%3 距 %1 超过 %2</translation>
    </message>
    <message>
        <source>1 cell</source>
        <translation>1 格</translation>
    </message>
    <message>
        <source>%1 cells</source>
        <comment>a distance</comment>
        <translation>%1 格</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>an event and its value</comment>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Red Alert Preferences…</source>
        <translation>红色警戒首选项…</translation>
    </message>
    <message>
        <source>Some of the game&apos;s files for %1 are missing or damaged.</source>
        <translation>%1 所需的部分游戏文件缺失或已损坏。</translation>
    </message>
    <message>
        <source>%1 is in the game folder, and the game was started.</source>
        <translation>%1 已放入游戏文件夹，游戏已启动。</translation>
    </message>
    <message>
        <source>No page has those words.</source>
        <translation>没有页面包含这些词。</translation>
    </message>
    <message>
        <source>Trigger text holds the triggers only, not the terrain, units, locations, players or a map’s briefing.</source>
        <translation>触发器文本只含触发器，不含地形、单位、位置、玩家和地图的任务简报。</translation>
    </message>
    <message>
        <source>The shroud hides the whole map, because the player has no unit or building to see with. To look anyway, use %1.</source>
        <translation>玩家没有可提供视野的单位或建筑，因此整张地图都被黑幕遮住。如需查看，请使用“%1”。</translation>
    </message>
    <message>
        <source>Save the scenario too: the test may depend on your unsaved changes.</source>
        <translation>请同时保存场景：该测试可能依赖尚未保存的修改。</translation>
    </message>
    <message>
        <source>A factory of the player&apos;s is under the shroud. The game does not count it as a prerequisite until it is seen.</source>
        <translation>玩家的一座生产建筑在黑幕之下。被发现之前，游戏不会把它算作建造前提。</translation>
    </message>
    <message>
        <source>Nothing can be built with these buildings at tech level %1.</source>
        <translation>无法建造：以现有建筑和科技等级 %1，没有可建造的项目。</translation>
    </message>
    <message>
        <source>“%1” cannot take this text. %2</source>
        <translation>“%1”无法接受这段文本。%2</translation>
    </message>
    <message>
        <source>Copy the Text</source>
        <translation>复制文本</translation>
    </message>
    <message>
        <source>Some text in %1 has an error, so it cannot be saved. Closing loses what you typed since it was last correct.</source>
        <translation>%1 中有文本存在错误，无法保存。关闭将丢失自上次无误以来输入的内容。</translation>
    </message>
    <message>
        <source>Replace the File?</source>
        <translation>替换文件？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>%1 was open with other edits, so the recovered ones are in a second tab. Save As keeps both versions.</source>
        <translation>%1 已打开且有其他修改，因此恢复的修改放在第二个标签页中。使用“另存为”可保留两个版本。</translation>
    </message>
    <message>
        <source>Text with an error was recovered too.</source>
        <translation>含有错误的文本也已恢复。</translation>
    </message>
    <message>
        <source>%1 has changed on disk. Saving would lose those changes; Save As keeps both versions.</source>
        <translation>%1 已在磁盘上被更改。保存将丢失这些更改；使用“另存为”可保留两个版本。</translation>
    </message>
    <message>
        <source>Power used / power made</source>
        <translation>耗电量 / 发电量</translation>
    </message>
    <message>
        <source>Text with an error was left out of %1.</source>
        <translation>有文本因存在错误而未写入 %1。</translation>
    </message>
    <message>
        <source>Text with an error is left out of this run.</source>
        <translation>有文本因存在错误而未用于本次试玩。</translation>
    </message>
    <message>
        <source>%1: the %2 that were placed last</source>
        <translation>%1：最后放置的 %2 个</translation>
    </message>
    <message>
        <source>The stock game has no room for these objects, so play leaves them out too:</source>
        <translation>原版游戏容纳不下以下对象，因此试玩中也不会出现：</translation>
    </message>
    <message>
        <source>Every way leads round in a circle, and nothing on it can end the game, so the player&apos;s orders are held for ever. A change of floor does not close a dialogue.</source>
        <translation>每条分支都在绕圈，途中也没有任何内容能结束游戏，玩家的指令将永远被搁置。切换楼层不会关闭对话。</translation>
    </message>
    <message>
        <source>A mission is won only by an action, and none that wins can run. Destroying every enemy does nothing, and neither does Allow Win. If your own game&apos;s code brings the win about, silence this.</source>
        <translation>任务只能靠动作获胜，而没有一个获胜动作能够执行。消灭所有敌人没有用，“允许胜利”也没有用。如果胜利由自制游戏的代码触发，请忽略此项。</translation>
    </message>
    <message>
        <source>No winning action</source>
        <translation>没有获胜动作</translation>
    </message>
    <message>
        <source>Winning and losing</source>
        <translation>胜利与失败</translation>
    </message>
    <message>
        <source>Object that is left out</source>
        <translation>被略去的对象</translation>
    </message>
    <message>
        <source>Objects on top of each other</source>
        <translation>相互重叠的对象</translation>
    </message>
    <message>
        <source>Loading accepts them, but a cell has room for one building, one vehicle or five infantry on different spots. One hides the other, and a unit can be stuck.</source>
        <translation>载入时会接受它们，但一个格子只能容纳一座建筑、一辆载具或站位不同的五名步兵。它们会相互遮挡，单位还可能被卡住。</translation>
    </message>
    <message>
        <source>Object outside the map</source>
        <translation>地图之外的对象</translation>
    </message>
    <message>
        <source>The player can neither see nor reach what stands outside the bounds. Craters and aircraft are dropped there.</source>
        <translation>玩家既看不到也到不了边界之外的东西。那里的弹坑和飞行器会被丢弃。</translation>
    </message>
    <message>
        <source>Object on the wrong ground</source>
        <translation>地面不合适的对象</translation>
    </message>
    <message>
        <source>A unit can be stuck on ground that it cannot cross, a building could never be built there, and a crater is dropped.</source>
        <translation>单位可能卡在无法通行的地面上，建筑在那里根本建不起来，弹坑则会被丢弃。</translation>
    </message>
    <message>
        <source>Art from another theater</source>
        <translation>其他地形风格的图像</translation>
    </message>
    <message>
        <source>The game has no picture for it in this theater. Such terrain counts as clear land.</source>
        <translation>游戏在此地形风格中没有它的图像。这样的地形按空地处理。</translation>
    </message>
    <message>
        <source>Crate on a multiplayer map</source>
        <translation>多人地图上的箱子</translation>
    </message>
    <message>
        <source>A multiplayer game places no crate that the map draws.</source>
        <translation>多人游戏不会放置地图上画的箱子。</translation>
    </message>
    <message>
        <source>Type without figures</source>
        <translation>没有数值的类型</translation>
    </message>
    <message>
        <source>The stock rules say nothing of ants, nor of Aftermath&apos;s units while Aftermath is off. Give the type a Strength and a Speed in the mission&apos;s rules.</source>
        <translation>原版规则没有蚂蚁的数值；关闭“劫后余生”时，也没有其单位的数值。请在任务规则中为该类型设置 Strength 和 Speed。</translation>
    </message>
    <message>
        <source>Planned building that cannot be built</source>
        <translation>无法建造的规划建筑</translation>
    </message>
    <message>
        <source>The computer builds only on free, buildable ground inside the bounds.</source>
        <translation>电脑只在边界内空着且可建造的地面上建造。</translation>
    </message>
    <message>
        <source>it belongs to no house</source>
        <translation>它不属于任何作战方</translation>
    </message>
    <message>
        <source>nobody plays %1</source>
        <translation>没有人使用%1</translation>
    </message>
    <message>
        <source>%1 selects a race, and so gets a melee start</source>
        <translation>%1自选种族，因此按对战模式开局</translation>
    </message>
    <message>
        <source>the game holds no more objects</source>
        <translation>游戏容纳不下更多对象</translation>
    </message>
    <message>
        <source>%1 is left out, as %2.</source>
        <translation>%1被略去，因为%2。</translation>
    </message>
    <message>
        <source>%1 is left out, as %2. So are %3 more.</source>
        <translation>%1被略去，因为%2。另有 %3 个也是如此。</translation>
    </message>
    <message>
        <source>%1 has no picture in this theater.</source>
        <translation>%1在此地形风格中没有图像。</translation>
    </message>
    <message>
        <source>%1 is dropped, as it is outside the bounds.</source>
        <translation>%1在边界之外，因此被丢弃。</translation>
    </message>
    <message>
        <source>%1 is not inside the bounds.</source>
        <translation>%1不在边界之内。</translation>
    </message>
    <message>
        <source>%1 is dropped, as no tank can cross that ground.</source>
        <translation>%1被丢弃，因为坦克无法通过那种地面。</translation>
    </message>
    <message>
        <source>%1 is on ground where it cannot stand.</source>
        <translation>%1位于它无法站立的地面上。</translation>
    </message>
    <message>
        <source>%1 is off the map.</source>
        <translation>%1在地图之外。</translation>
    </message>
    <message>
        <source>%1 overlaps %2.</source>
        <translation>%1与%2重叠。</translation>
    </message>
    <message>
        <source>The base plan&apos;s %1 at %2 cannot be built: %3.</source>
        <translation>基地规划中位于 %2 的%1无法建造：%3。</translation>
    </message>
    <message>
        <source>there is no such building</source>
        <translation>没有这种建筑</translation>
    </message>
    <message>
        <source>it is not inside the bounds</source>
        <translation>它不在边界之内</translation>
    </message>
    <message>
        <source>%1 is in the way</source>
        <translation>被%1挡住</translation>
    </message>
    <message>
        <source>the ground does not bear it</source>
        <translation>那里的地面不能建造</translation>
    </message>
    <message>
        <source>The rules give %1 (%2) no Strength, so any hit destroys it.</source>
        <translation>规则没有给%1（%2）设置 Strength，它一被击中就会被摧毁。</translation>
    </message>
    <message>
        <source>The rules give %1 (%2) no Speed, so it cannot move.</source>
        <translation>规则没有给%1（%2）设置 Speed，它无法移动。</translation>
    </message>
    <message>
        <source>The terrain at %1 has no picture in this theater. Such cells: %2.</source>
        <translation>位于 %1 的地形在此地形风格中没有图像。此类格子数：%2。</translation>
    </message>
    <message>
        <source>A multiplayer game leaves out the crate at %1. Such crates: %2.</source>
        <translation>多人游戏会略去位于 %1 的箱子。此类箱子数：%2。</translation>
    </message>
    <message>
        <source>What stands on the map</source>
        <translation>地图上的东西</translation>
    </message>
    <message>
        <source>Trigger %1 has no owner, so no house&apos;s turn looks at it.</source>
        <translation>触发器 %1 没有所有者，任何作战方的回合都不会检查它。</translation>
    </message>
    <message>
        <source>Changed by another editor</source>
        <translation>已被其他编辑器修改</translation>
    </message>
    <message>
        <source>Sortie kept more in this file than the game reads, and another editor has since changed the game&apos;s part. That change wins. This holds for StarCraft files too.</source>
        <translation>Sortie 在此文件中保存了游戏不读取的内容，之后其他编辑器修改了游戏读取的部分。以该修改为准。星际争霸文件也是如此。</translation>
    </message>
    <message>
        <source>Text in UTF-8</source>
        <translation>UTF-8 文本</translation>
    </message>
    <message>
        <source>The 1996 game shows it garbled. To read it as written, choose UTF-8 in Map &gt; Text Encoding, or give --encoding UTF-8.</source>
        <translation>1996 年的游戏会把它显示成乱码。要按原样阅读，请在“地图 &gt; 文本编码”中选择 UTF-8，或指定 --encoding UTF-8。</translation>
    </message>
    <message>
        <source>The game&apos;s file has no place for this, so exporting is refused. Saving keeps it, where the game does not look.</source>
        <translation>游戏文件无处存放此内容，因此拒绝导出。保存时会把它存放在游戏不读取的地方。</translation>
    </message>
    <message>
        <source>Ally that the game ignores</source>
        <translation>游戏会忽略的盟友</translation>
    </message>
    <message>
        <source>The game reads no Multi house in a list of allies.</source>
        <translation>游戏不读取盟友列表中的 Multi 作战方。</translation>
    </message>
    <message>
        <source>Trigger %1 ends up forcing itself, and play breaks that circle off.</source>
        <translation>触发器 %1 最终会强制触发自己，试玩时会中断这个循环。</translation>
    </message>
    <message>
        <source>Team %1 belongs to no house, so nobody comes.</source>
        <translation>小队 %1 不属于任何作战方，因此不会有人出现。</translation>
    </message>
    <message>
        <source>Switches start cleared, and no action that can run sets, toggles or randomizes this one.</source>
        <translation>开关起初是清除的，而能执行的动作都不会设置、切换或随机化这个开关。</translation>
    </message>
    <message>
        <source>%1 never runs, because nothing that can happen sets %2.</source>
        <translation>%1永远不会运行，因为可能发生的事情都不会设置%2。</translation>
    </message>
    <message>
        <source>StarCraft: switches, locations, units and sounds</source>
        <translation>星际争霸：开关、位置、单位和声音</translation>
    </message>
    <message>
        <source>Sound that the map lacks</source>
        <translation>地图缺少的声音</translation>
    </message>
    <message>
        <source>The game plays nothing in its place. Paths in its own folders sound, music, campaign and glue are taken on trust.</source>
        <translation>游戏不会播放任何声音。游戏自带的 sound、music、campaign 和 glue 文件夹中的路径不作检查。</translation>
    </message>
    <message>
        <source>Unusual archive</source>
        <translation>不寻常的压缩包</translation>
    </message>
    <message>
        <source>It has a scenario for another language, which edits do not reach, or empty entries from a map protector, which an edit drops.</source>
        <translation>其中含有另一种语言的场景（编辑不会影响它），或含有地图保护器留下的空条目（编辑后会被丢弃）。</translation>
    </message>
    <message>
        <source>No room in the file</source>
        <translation>文件中无处存放</translation>
    </message>
    <message>
        <source>Trigger text cannot hold this. Save as .scx or in Sortie’s own format.</source>
        <translation>触发器文本无法容纳此内容。请保存为 .scx 或 Sortie 自己的格式。</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1，位于%2</translation>
    </message>
    <message>
        <source>tile sheet %1 picture %2</source>
        <translation>图集 %1 的图片 %2</translation>
    </message>
    <message>
        <source>unused event %1</source>
        <translation>未使用的事件 %1</translation>
    </message>
    <message>
        <source>unused action %1</source>
        <translation>未使用的动作 %1</translation>
    </message>
    <message>
        <source>choice %1</source>
        <translation>选项 %1</translation>
    </message>
    <message>
        <source>layer %1</source>
        <translation>图层 %1</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>（空）</translation>
    </message>
    <message>
        <source>%1 in another order</source>
        <translation>%1的顺序不同</translation>
    </message>
    <message>
        <source>It cannot be followed, or all is so already.</source>
        <translation>无法执行，或者状态已经如此。</translation>
    </message>
    <message>
        <source>the game has no such variable</source>
        <translation>游戏没有这个变量</translation>
    </message>
    <message>
        <source>the test ended at %1</source>
        <translation>测试在 %1 结束</translation>
    </message>
    <message>
        <source>%1 stays %2</source>
        <translation>%1保持为 %2</translation>
    </message>
    <message>
        <source>it did not change</source>
        <translation>它没有变化</translation>
    </message>
    <message>
        <source>%1 ends as %2</source>
        <translation>%1最终为 %2</translation>
    </message>
    <message>
        <source>at %1 it did nothing: %2</source>
        <translation>在 %1 它没有起作用：%2</translation>
    </message>
    <message>
        <source>the mission ended at %1</source>
        <translation>任务在 %1 结束</translation>
    </message>
    <message>
        <source>it was still waiting when %1</source>
        <translation>直到%1，它仍在等待</translation>
    </message>
    <message>
        <source>it was never given: %1</source>
        <translation>它从未下达：%1</translation>
    </message>
    <message>
        <source>every command takes effect</source>
        <translation>每条命令都生效</translation>
    </message>
    <message>
        <source>%1 more did not</source>
        <translation>另有 %1 条没有生效</translation>
    </message>
    <message>
        <source>“%1” takes effect</source>
        <translation>“%1”生效</translation>
    </message>
    <message>
        <source>the test checks something</source>
        <translation>测试有所检查</translation>
    </message>
    <message>
        <source>it has no expectation</source>
        <translation>它没有任何预期</translation>
    </message>
    <message>
        <source>the game keeps running</source>
        <translation>游戏继续运行</translation>
    </message>
    <message>
        <source>Nothing that can happen runs the winning action of %1 for the player.</source>
        <translation>可能发生的事情都不会为玩家执行%1的获胜动作。</translation>
    </message>
    <message>
        <source>Trigger %1 has Allow Win as its second action, where it never lets go.</source>
        <translation>触发器 %1 把“允许胜利”放在第二个动作，那里的阻止永远不会解除。</translation>
    </message>
    <message>
        <source>Trigger %1 repeats and is never destroyed, so its Allow Win never lets go.</source>
        <translation>触发器 %1 会重复且从不被销毁，因此它的“允许胜利”永远不会解除阻止。</translation>
    </message>
    <message>
        <source>Trigger %1 never fires, so its Allow Win never lets go.</source>
        <translation>触发器 %1 从不触发，因此它的“允许胜利”永远不会解除阻止。</translation>
    </message>
    <message>
        <source>The mission cannot be won. %1</source>
        <translation>任务无法获胜。%1</translation>
    </message>
    <message>
        <source>%1 A win depends on something else lifting that block.</source>
        <translation>%1 能否获胜取决于是否有别的东西解除该阻止。</translation>
    </message>
    <message>
        <source>No win was found, but the mission has actions that Sortie cannot play, and one of those may bring it about.</source>
        <translation>没有找到获胜方法，但任务中有 Sortie 无法模拟的动作，其中某个动作也许能带来胜利。</translation>
    </message>
    <message>
        <source>the passing of time</source>
        <translation>时间的流逝</translation>
    </message>
    <message>
        <source>deaths in play</source>
        <translation>游戏中的死亡</translation>
    </message>
    <message>
        <source>points earned in play</source>
        <translation>游戏中获得的分数</translation>
    </message>
    <message>
        <source>Each event runs only its own action.</source>
        <translation>每个事件只执行自己的动作。</translation>
    </message>
    <message>
        <source>Its first half has not run: when %1, %2.</source>
        <translation>它的前半部分尚未运行：当%1时，%2。</translation>
    </message>
    <message>
        <source>Its second half has not run: when %1, %2.</source>
        <translation>它的后半部分尚未运行：当%1时，%2。</translation>
    </message>
    <message>
        <source>%1 itself, which is waiting for this.</source>
        <translation>%1自身，而它正在等待此条件。</translation>
    </message>
    <message>
        <source>%1: see above.</source>
        <translation>%1：见上文。</translation>
    </message>
    <message>
        <source>Nothing starts it.</source>
        <translation>没有任何东西会启动它。</translation>
    </message>
    <message>
        <source>It is started by:</source>
        <translation>启动它的是：</translation>
    </message>
    <message>
        <source>a wound</source>
        <translation>受伤</translation>
    </message>
    <message>
        <source>the game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>For what changes %1, see above.</source>
        <translation>关于什么会改变%1，见上文。</translation>
    </message>
    <message>
        <source>The wounds that the hero takes from weapons.</source>
        <translation>主角受到的武器伤害。</translation>
    </message>
    <message>
        <source>Nothing clears %1.</source>
        <translation>没有任何东西会清除%1。</translation>
    </message>
    <message>
        <source>Only this clears %1:</source>
        <translation>只有这个会清除%1：</translation>
    </message>
    <message>
        <source>These clear %1:</source>
        <translation>这些会清除%1：</translation>
    </message>
    <message>
        <source>Only an action that Sortie does not simulate could change %1:</source>
        <translation>只有 Sortie 不模拟的动作才可能改变%1：</translation>
    </message>
    <message>
        <source>Only an action that Sortie does not simulate could win this mission:</source>
        <translation>只有 Sortie 不模拟的动作才可能赢得此任务：</translation>
    </message>
    <message>
        <source>The file is saved as UTF-16, which the game cannot read. Save it as ANSI or UTF-8.</source>
        <translation>文件以 UTF-16 保存，游戏无法读取。请另存为 ANSI 或 UTF-8。</translation>
    </message>
    <message>
        <source>Sortie does not know “%1” as %2, and takes %3. The line stays as it is.</source>
        <translation>Sortie 不认识作为 %2 的“%1”，改用 %3。该行保持不变。</translation>
    </message>
    <message>
        <source>Message %1 would replace another text in %2, and no number is free there. Export to another folder, or remove lines that no mission needs from that file.</source>
        <translation>消息 %1 会覆盖 %2 中的其他文本，而那里已没有空闲编号。请导出到其他文件夹，或从该文件中删除任务用不到的行。</translation>
    </message>
    <message>
        <source>The messages cannot be added to %1. %2</source>
        <translation>无法把消息添加到 %1。%2</translation>
    </message>
    <message>
        <source>Message %1 is number %2 in the file, as another text in this folder has its number.</source>
        <translation>消息 %1 在文件中的编号是 %2，因为此文件夹中的其他文本占用了它的编号。</translation>
    </message>
    <message>
        <source>The game cannot read a semicolon, so %1 of [%2] has a comma in its place there.</source>
        <translation>游戏无法读取分号，因此 [%2] 的 %1 在游戏文件中改用逗号。</translation>
    </message>
    <message>
        <source>The game ignores Multi1 to Multi8 among the allies of %1.</source>
        <translation>游戏会忽略%1的盟友中的 Multi1 至 Multi8。</translation>
    </message>
    <message>
        <source>Another editor has changed settings of which Sortie kept more than the game can hold. They are as that editor left them.</source>
        <translation>其他编辑器修改了一些设置，而 Sortie 曾为其保存游戏容纳不下的内容。现以该编辑器的修改为准。</translation>
    </message>
    <message>
        <source>Another editor has changed %1, of which Sortie kept more than the game can hold. It is as that editor left it.</source>
        <translation>其他编辑器修改了%1，而 Sortie 曾为其保存游戏容纳不下的内容。现以该编辑器的修改为准。</translation>
    </message>
    <message>
        <source>Another editor has removed or replaced something of which Sortie kept more than the game can hold, such as a note. That is left out too.</source>
        <translation>其他编辑器删除或替换了某项内容，而 Sortie 曾为其保存游戏容纳不下的信息（如备注）。这些信息也一并略去。</translation>
    </message>
    <message>
        <source>What Sortie kept in this file beside the game&apos;s part cannot be read, and is left out. %1</source>
        <translation>Sortie 在此文件中另行保存的内容无法读取，已略去。%1</translation>
    </message>
    <message>
        <source>Entries of the archive that have no name and no bytes of their own, as in protected maps: %1. An edit saves the map without them.</source>
        <translation>压缩包中既无名称也无自身数据的条目（常见于受保护的地图）：%1。编辑后保存的地图不再包含它们。</translation>
    </message>
    <message>
        <source>The archive also holds a scenario for the game in other languages. That one was kept as it was.</source>
        <translation>压缩包中还有供其他语言版本游戏使用的场景。该场景保持原样。</translation>
    </message>
    <message>
        <source>The briefing cannot be written. %1</source>
        <translation>无法写入简报。%1</translation>
    </message>
    <message>
        <source>The map keeps data among its texts, and has no room for another text without moving that data.</source>
        <translation>地图在文本之间存放了数据，不移动这些数据就放不下新的文本。</translation>
    </message>
    <message>
        <source>Trigger text holds %1 triggers at most.</source>
        <translation>触发器文本最多容纳 %1 个触发器。</translation>
    </message>
    <message>
        <source>Spare bytes are offsets with hexadecimal bytes, such as 12=4433 28=00.</source>
        <translation>备用字节由偏移量和十六进制字节组成，例如 12=4433 28=00。</translation>
    </message>
    <message>
        <source>The merge key “&lt;&lt;” takes a map or a list of maps.</source>
        <translation>合并键“&lt;&lt;”的值应为映射或映射的列表。</translation>
    </message>
    <message>
        <source>As YAML this scenario takes %1 MiB, and Sortie opens %2 MiB at most. Remove some layers or floors, or split it.</source>
        <translation>此场景存为 YAML 需要 %1 MiB，而 Sortie 最多打开 %2 MiB。请删除一些图层或楼层，或将其拆分。</translation>
    </message>
    <message>
        <source>As YAML this scenario has more than the %1 values or lines that Sortie opens. Remove some objects, cells or triggers, or split it.</source>
        <translation>此场景存为 YAML 会超过 Sortie 能打开的 %1 个值或行。请删除一些对象、格子或触发器，或将其拆分。</translation>
    </message>
    <message>
        <source>These packed rows are damaged, or belong to a floor of another size.</source>
        <translation>这些压缩的行已损坏，或属于尺寸不同的楼层。</translation>
    </message>
    <message>
        <source>The dialogue does not end.</source>
        <translation>对话不会结束。</translation>
    </message>
    <message>
        <source>The title, briefing or messages seem to be UTF-8, but are shown as %1.</source>
        <translation>标题、简报或消息似乎是 UTF-8，但正按 %1 显示。</translation>
    </message>
    <message>
        <source>This is a folder, a pipe or a device. Name a file to write.</source>
        <translation>这是文件夹、管道或设备。请指定要写入的文件。</translation>
    </message>
    <message>
        <source>The output would replace a file that it is made from. Choose another name or folder.</source>
        <translation>输出会覆盖它的来源文件。请选择其他名称或文件夹。</translation>
    </message>
    <message>
        <source>Nothing was written, because Sortie could not open the file again: %1</source>
        <translation>未写入任何内容，因为 Sortie 将无法再次打开该文件：%1</translation>
    </message>
    <message>
        <source>Two of the files to write have this name. Choose another.</source>
        <translation>要写入的文件中有两个使用此名称。请另选一个。</translation>
    </message>
    <message>
        <source>Windows allows no file or folder called “%1”.</source>
        <translation>Windows 不允许文件或文件夹使用名称“%1”。</translation>
    </message>
    <message>
        <source>Nothing was written, because another program has this file open. Close it there, or choose another name.</source>
        <translation>未写入任何内容，因为另一个程序正打开着此文件。请在那里关闭它，或选择其他名称。</translation>
    </message>
    <message>
        <source>%1 is installed in %2, so Sortie uses its files.</source>
        <translation>%1 安装在 %2，Sortie 将使用它的文件。</translation>
    </message>
    <message>
        <source>Nothing was written, because this file would be replaced too, and it is not as Sortie left it. Move it away, or choose another name or folder.</source>
        <translation>未写入任何内容，因为此文件也会被覆盖，而它已不是 Sortie 写入时的样子。请把它移走，或选择其他名称或文件夹。</translation>
    </message>
    <message>
        <source>%1 plays the sound “%2”, which the map does not hold.</source>
        <translation>%1播放声音“%2”，但地图中没有该声音。</translation>
    </message>
    <message>
        <source>The briefing</source>
        <translation>简报</translation>
    </message>
    <message>
        <source>The recovery copy is damaged.</source>
        <translation>恢复副本已损坏。</translation>
    </message>
    <message>
        <source>This time lies before the start of the mission.</source>
        <translation>此时间早于任务开始。</translation>
    </message>
    <message>
        <source>“within” needs “near”, the cell to measure from.</source>
        <translation>“within”需要“near”，即作为起点的格子。</translation>
    </message>
    <message>
        <source>every unit of %1</source>
        <translation>%1的每个单位</translation>
    </message>
    <message>
        <source>everyone</source>
        <translation>所有人</translation>
    </message>
    <message>
        <source>every %1</source>
        <translation>每个%1</translation>
    </message>
    <message>
        <source>a unit of %1</source>
        <translation>%1的一个单位</translation>
    </message>
    <message>
        <source>a civilian of %1 has been evacuated</source>
        <translation>%1的一名平民已撤离</translation>
    </message>
    <message>
        <source>This “%1” is never closed with “%2”.</source>
        <translation>这个“%1”没有用“%2”闭合。</translation>
    </message>
    <message>
        <source>This line is indented with a tab. Use spaces.</source>
        <translation>此行用制表符缩进。请改用空格。</translation>
    </message>
    <message>
        <source>This is a no-break space, as in text from a web page. Type a plain space.</source>
        <translation>此处是不换行空格，常见于从网页复制的文本。请改用普通空格。</translation>
    </message>
    <message>
        <source>A comma or a closing bracket is missing here. Text with any of , : ? [ ] { } needs quotes.</source>
        <translation>此处缺少逗号或右括号。含有 , : ? [ ] { } 的文本需要加引号。</translation>
    </message>
    <message>
        <source>This does not line up with the entries above it, or follows a value that has ended. Check the indentation and the quotes.</source>
        <translation>此处与上面的条目没有对齐，或跟在已结束的值之后。请检查缩进和引号。</translation>
    </message>
    <message>
        <source>A key cannot stand here. Check the indentation and the colon of the line above, or put text with “: ” in quotes.</source>
        <translation>此处不能出现键。请检查上一行的缩进和冒号，或给含有“: ”的文本加引号。</translation>
    </message>
    <message>
        <source>A list item cannot start here. Give it a line of its own, or put text that starts with “- ” in quotes.</source>
        <translation>列表项不能从此处开始。请让它独占一行，或给以“- ”开头的文本加引号。</translation>
    </message>
    <message>
        <source>This bracket closes nothing.</source>
        <translation>这个括号没有对应的左括号。</translation>
    </message>
    <message>
        <source>In double quotes a backslash starts an escape, and this is none. Write \\, or use single quotes.</source>
        <translation>双引号中的反斜杠表示转义，而这不是有效的转义。请写成 \\，或改用单引号。</translation>
    </message>
    <message>
        <source>No anchor of this name stands above. Text that starts with “*” needs quotes.</source>
        <translation>上文没有此名称的锚点。以“*”开头的文本需要加引号。</translation>
    </message>
    <message>
        <source>A value cannot start like this. Put the text in quotes.</source>
        <translation>值不能这样开头。请给文本加引号。</translation>
    </message>
    <message>
        <source>After “|” or “&gt;” the text starts on the next line. Move it there, or put it in quotes.</source>
        <translation>“|”或“&gt;”之后的文本从下一行开始。请把它移到下一行，或加上引号。</translation>
    </message>
    <message>
        <source>This is not valid YAML: %1.</source>
        <translation>这不是有效的 YAML：%1。</translation>
    </message>
    <message>
        <source>This quote is never closed.</source>
        <translation>这个引号没有闭合。</translation>
    </message>
    <message>
        <source>This quote is not closed, so its text runs on to line %1. Close it, or indent the lines that belong to it.</source>
        <translation>这个引号没有闭合，其文本一直延续到第 %1 行。请闭合它，或缩进属于它的各行。</translation>
    </message>
    <message>
        <source>Sortie does not know the tag “%1”. Text that starts with “!” needs quotes.</source>
        <translation>Sortie 不认识标签“%1”。以“!”开头的文本需要加引号。</translation>
    </message>
    <message>
        <source>This map’s text is not Unicode, so it looks garbled. Which language is it in? Choosing changes no text in the file.</source>
        <translation>此地图的文本不是 Unicode，因此显示为乱码。它使用哪种语言？选择不会改变文件中的文本。</translation>
    </message>
    <message>
        <source>This map’s text seems to be UTF-8, so it looks garbled here, as it does in the original game. Choosing changes no text in the file.</source>
        <translation>此地图的文本似乎是 UTF-8，因此在这里和原版游戏中都显示为乱码。选择不会改变文件中的文本。</translation>
    </message>
    <message>
        <source>Show as UTF-8</source>
        <translation>按 UTF-8 显示</translation>
    </message>
    <message>
        <source>%1 cannot hold all of your work:</source>
        <translation>%1 无法容纳你的全部工作：</translation>
    </message>
    <message>
        <source>Save Anyway</source>
        <translation>仍然保存</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Save as YAML…</source>
        <translation>另存为 YAML…</translation>
    </message>
    <message>
        <source>%1 Give it with --scale.</source>
        <translation>%1 请用 --scale 指定。</translation>
    </message>
    <message>
        <source>Tiles of %1: %2</source>
        <translation>%1的图块：%2</translation>
    </message>
    <message>
        <source>The use of %1 in %2</source>
        <translation>%2 中对 %1 的使用</translation>
    </message>
    <message>
        <source>The hero, %1</source>
        <translation>主角 %1</translation>
    </message>
    <message>
        <source>Cells tagged with %1: %2</source>
        <translation>标记了%1的格子：%2</translation>
    </message>
    <message>
        <source>The floor’s event layer, without which no tile trigger runs there</source>
        <translation>楼层的事件图层；没有它，该楼层的图块触发器都不会运行</translation>
    </message>
    <message>
        <source>Tiles painted on %1: %2</source>
        <translation>画在%1上的图块：%2</translation>
    </message>
    <message>
        <source>The picture of %1</source>
        <translation>%1的图片</translation>
    </message>
    <message>
        <source>The use of %1 in %2, which gets %3 in its place</source>
        <translation>%2 中对 %1 的使用，将改用%3</translation>
    </message>
    <message>
        <source>A team stays on the floor of its origin.</source>
        <translation>小队始终位于其起点所在的楼层。</translation>
    </message>
    <message>
        <source>Undoing the reload takes another program&apos;s changes out of %1.</source>
        <translation>撤销重新载入会从 %1 中去掉其他程序的修改。</translation>
    </message>
    <message>
        <source>%1 has changed on disk and can no longer be read. Going on would lose those changes.</source>
        <translation>%1 已在磁盘上更改，且无法再读取。继续操作会丢失这些更改。</translation>
    </message>
    <message>
        <source>%1 changed on disk and was reloaded. Make your change again.</source>
        <translation>%1 已在磁盘上更改并已重新载入。请重新进行修改。</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%2上的%1</translation>
    </message>
    <message>
        <source>“%1” cannot be %2 here.</source>
        <translation>“%1”在此处不能是%2。</translation>
    </message>
    <message>
        <source>What is removed</source>
        <translation>将被删除的内容</translation>
    </message>
    <message>
        <source>Nothing else is removed.</source>
        <translation>不会删除其他内容。</translation>
    </message>
    <message>
        <source>This also removes:</source>
        <translation>还会删除：</translation>
    </message>
    <message>
        <source>A bare number is milliseconds. Or type 2s or 1:30.</source>
        <translation>单独的数字表示毫秒。也可以输入 2s 或 1:30。</translation>
    </message>
    <message>
        <source>A bare number is tenths of a minute. Or type 90s or 1:30.</source>
        <translation>单独的数字表示十分之一分钟。也可以输入 90s 或 1:30。</translation>
    </message>
    <message>
        <source>A bare number is seconds. Or type 1:30.</source>
        <translation>单独的数字表示秒。也可以输入 1:30。</translation>
    </message>
    <message>
        <source>Cells, with what is painted on them: %1</source>
        <translation>格子及其上所画的内容：%1</translation>
    </message>
    <message>
        <source>A test must expect something, and this scenario has no trigger or variable.</source>
        <translation>测试必须有所预期，而此场景没有触发器或变量。</translation>
    </message>
    <message>
        <source>A picture of %1 × %2 pixels is too large. The limit is as many pixels as %3 × %3, and %4 on a side. The largest scale that fits is %5.</source>
        <translation>%1 × %2 像素的图片太大。像素总数不能超过 %3 × %3，单边不能超过 %4。可用的最大比例是 %5。</translation>
    </message>
    <message>
        <source>The Layers panel turns to another floor.</source>
        <translation>“图层”面板会切换到其他楼层。</translation>
    </message>
    <message>
        <source>A trigger’s cells lie on one floor, and %1 has some on %2.</source>
        <translation>一个触发器的格子只能位于同一楼层，而%1在%2上已有格子。</translation>
    </message>
    <message>
        <source>Untag Them</source>
        <translation>取消它们的标记</translation>
    </message>
    <message>
        <source>Saving and recovery</source>
        <translation>保存与恢复</translation>
    </message>
    <message>
        <source>Event triggers and teams: actions</source>
        <translation>事件触发器与小队：动作</translation>
    </message>
    <message>
        <source>Event triggers and teams: what triggers and teams refer to</source>
        <translation>事件触发器与小队：触发器和小队的引用</translation>
    </message>
    <message>
        <source>Event triggers and teams: events</source>
        <translation>事件触发器与小队：事件</translation>
    </message>
    <message>
        <source>Event triggers and teams: forcing and destroying triggers</source>
        <translation>事件触发器与小队：强制触发与销毁触发器</translation>
    </message>
    <message>
        <source>Event triggers and teams: the first frame</source>
        <translation>事件触发器与小队：第一帧</translation>
    </message>
    <message>
        <source>Event triggers and teams: routes</source>
        <translation>事件触发器与小队：路线</translation>
    </message>
    <message>
        <source>Event triggers and teams: teams</source>
        <translation>事件触发器与小队：小队</translation>
    </message>
    <message>
        <source>Event triggers and teams: how a trigger is put together</source>
        <translation>事件触发器与小队：触发器的构成</translation>
    </message>
    <message>
        <source>Event triggers and teams: unused parts</source>
        <translation>事件触发器与小队：未使用的部分</translation>
    </message>
    <message>
        <source>Type that the ruleset lacks</source>
        <translation>规则集中没有的类型</translation>
    </message>
    <message>
        <source>The file names it. It is kept, and not played.</source>
        <translation>文件提到了它。它会被保留，但不参与试玩。</translation>
    </message>
    <message>
        <source>The region %1</source>
        <translation>区域 %1</translation>
    </message>
    <message>
        <source>A %1 map is always %2 by %2; “bounds” is the playable part.</source>
        <translation>%1地图的大小固定为 %2 × %2；“bounds”是可游玩的部分。</translation>
    </message>
    <message>
        <source>TUTORIAL.INI lacks the game&apos;s own messages, and a mission that shows one would crash. Choose the game folder and export again to add them.</source>
        <translation>TUTORIAL.INI 缺少游戏自带的消息，显示这些消息的任务会崩溃。请选择游戏文件夹并重新导出，以补上它们。</translation>
    </message>
    <message>
        <source>The terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Units on the map: %1</source>
        <translation>地图上的单位：%1</translation>
    </message>
    <message>
        <source>Locations and where they lie: %1</source>
        <translation>位置及其范围：%1</translation>
    </message>
    <message>
        <source>Switches that no trigger uses: %1</source>
        <translation>没有触发器使用的开关：%1</translation>
    </message>
    <message>
        <source>The map’s title</source>
        <translation>地图的标题</translation>
    </message>
    <message>
        <source>The map’s description</source>
        <translation>地图的描述</translation>
    </message>
    <message>
        <source>The tileset</source>
        <translation>地形集</translation>
    </message>
    <message>
        <source>The players, forces and briefing, and the units’ names and properties</source>
        <translation>玩家、势力和简报，以及单位的名称和属性</translation>
    </message>
    <message>
        <source>The sounds, and the map’s other settings</source>
        <translation>声音和地图的其他设置</translation>
    </message>
    <message>
        <source>Neither StarCraft nor this map has a unit called “%1”. If another map names it so, open that map and import this text.</source>
        <translation>星际争霸和此地图都没有名为“%1”的单位。如果这是另一张地图起的名字，请打开那张地图并导入此文本。</translation>
    </message>
    <message>
        <source>“%1” would be taken for its ruleset.</source>
        <translation>“%1”会被当作它的规则集。</translation>
    </message>
    <message>
        <source>The ruleset “%1”</source>
        <translation>规则集“%1”</translation>
    </message>
    <message>
        <source>A ruleset must say which one it extends, as in “%1”.</source>
        <translation>规则集必须说明它扩展的是哪一个，例如“%1”。</translation>
    </message>
    <message>
        <source>A ruleset of your own cannot set “%1”. It can set: %2.</source>
        <translation>自己的规则集不能设置“%1”。可以设置：%2。</translation>
    </message>
    <message>
        <source>The size of a map is the game&apos;s, and cannot be changed.</source>
        <translation>地图的大小由游戏决定，不能更改。</translation>
    </message>
    <message>
        <source>A limit is 1 at least.</source>
        <translation>上限至少为 1。</translation>
    </message>
    <message>
        <source>There is already a type “%1”.</source>
        <translation>已经有类型“%1”。</translation>
    </message>
    <message>
        <source>Give this under “figures”, where %1 has its others.</source>
        <translation>请在“figures”下设置此项，%1 的其他数值都在那里。</translation>
    </message>
    <message>
        <source>The ruleset “%1” extends itself, or more than %2 rulesets extend one another.</source>
        <translation>规则集“%1”扩展了它自己，或者逐层扩展的规则集超过 %2 个。</translation>
    </message>
    <message>
        <source>No ruleset is called “%1”, and there is no file “%2” beside this one.</source>
        <translation>没有名为“%1”的规则集，此文件旁也没有文件“%2”。</translation>
    </message>
    <message>
        <source>“%1” is unknown here. Known: %2.</source>
        <translation>此处不认识“%1”。可用的有：%2。</translation>
    </message>
    <message>
        <source>This must be keys with values.</source>
        <translation>此处应为键值对。</translation>
    </message>
    <message>
        <source>This must be a list.</source>
        <translation>此处应为列表。</translation>
    </message>
    <message>
        <source>This must be a whole number from %1 to %2.</source>
        <translation>此处应为 %1 到 %2 之间的整数。</translation>
    </message>
    <message>
        <source>This must be a list of %1 numbers.</source>
        <translation>此处应为包含 %1 个数字的列表。</translation>
    </message>
    <message>
        <source>This must be a single value.</source>
        <translation>此处应为单个值。</translation>
    </message>
    <message>
        <source>A footprint is rows of 0 and 1 of one length, such as 110/111.</source>
        <translation>占地形状由等长的 0 和 1 行组成，例如 110/111。</translation>
    </message>
    <message>
        <source>Rulesets</source>
        <translation>规则集</translation>
    </message>
    <message>
        <source>The game speed, from slowest to fastest; fastest unless told.</source>
        <translation>游戏速度，从 slowest 到 fastest；默认为 fastest。</translation>
    </message>
    <message>
        <source>Work Would Be Lost</source>
        <translation>部分工作会丢失</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>地形集</translation>
    </message>
    <message>
        <source>A win was found under this seed, but no steps that win under other seeds too.</source>
        <translation>在此种子下找到了获胜方法，但没有找到在其他种子下也能获胜的步骤。</translation>
    </message>
    <message>
        <source>Line that a vehicle can cross unnoticed</source>
        <translation>载具可以悄悄越过的线</translation>
    </message>
    <message>
        <source>Vehicles and ships drive a bend in one curve, and the cell in its middle fires nothing. A line two cells thick catches them all.</source>
        <translation>载具和舰船转弯时走一条弧线，弧线中间的格子不会触发任何东西。两格宽的线才能全部拦住。</translation>
    </message>
    <message>
        <source>Thicken the line</source>
        <translation>加宽这条线</translation>
    </message>
    <message>
        <source>Red Alert: lines of cells</source>
        <translation>红色警戒：格子连成的线</translation>
    </message>
    <message>
        <source>None of them is a unit that takes the player&apos;s orders.</source>
        <translation>其中没有听从玩家指令的单位。</translation>
    </message>
    <message>
        <source>There are more starts or countries than players.</source>
        <translation>起点或国家的数量多于玩家数。</translation>
    </message>
    <message>
        <source>There is no waypoint %1 to start at.</source>
        <translation>没有可作为起点的路径点 %1。</translation>
    </message>
    <message>
        <source>--starts takes waypoint numbers, not “%1”.</source>
        <translation>--starts 需要路径点编号，而不是“%1”。</translation>
    </message>
    <message>
        <source>The players&apos; countries, such as Greece,USSR.</source>
        <translation>各玩家的国家，例如 Greece,USSR。</translation>
    </message>
    <message>
        <source>Let random crates appear on a multiplayer map.</source>
        <translation>让多人地图上出现随机箱子。</translation>
    </message>
    <message>
        <source>Go here, fighting on the way (the game has no such order)</source>
        <translation>前往此处，沿途交战（游戏中没有这种指令）</translation>
    </message>
    <message>
        <source>Go here in formation</source>
        <translation>保持队形前往此处</translation>
    </message>
    <message>
        <source>Move in Formation To…</source>
        <translation>保持队形移动到…</translation>
    </message>
    <message>
        <source>Start of player %1</source>
        <translation>玩家 %1 的起点</translation>
    </message>
    <message>
        <source>Country of player %1</source>
        <translation>玩家 %1 的国家</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>The trigger&apos;s owner gets this weapon, which charges again after each use. The game takes it back whenever the owner lacks the building that goes with it.</source>
        <translation>触发器的所有者获得该武器，每次使用后会重新充能。只要所有者没有对应的建筑，游戏就会收回它。</translation>
    </message>
    <message>
        <source>It is won when every opponent has nothing left.</source>
        <translation>所有对手都一无所有时即获胜。</translation>
    </message>
    <message>
        <source>%1 is not a country.</source>
        <translation>%1 不是国家。</translation>
    </message>
    <message>
        <source>Any start</source>
        <translation>任意起点</translation>
    </message>
    <message>
        <source>Any country</source>
        <translation>任意国家</translation>
    </message>
    <message>
        <source>This game lets a map do without one. A play-test then runs until you stop it.</source>
        <translation>此游戏允许地图没有胜利动作。试玩会一直进行，直到你停止它。</translation>
    </message>
    <message>
        <source>Loading leaves out an object without a house, and those past the game&apos;s limit. A game with player slots also leaves out the units of an unused slot, and of a player who selects a race.</source>
        <translation>加载时会略去没有作战方的对象，以及超出游戏上限的对象。有玩家槽位的游戏还会略去未使用槽位的单位，以及自选种族的玩家的单位。</translation>
    </message>
    <message>
        <source>players and map</source>
        <translation>玩家和地图</translation>
    </message>
    <message>
        <source>Only a skirmish map has starts and countries to choose.</source>
        <translation>只有遭遇战地图才能选择起点和国家。</translation>
    </message>
    <message>
        <source>Paratroopers</source>
        <translation>伞兵</translation>
    </message>
    <message>
        <source>Radar jammed</source>
        <translation>雷达受到干扰</translation>
    </message>
    <message>
        <source>Trigger that the game cannot express</source>
        <translation>游戏无法表达的触发器</translation>
    </message>
    <message>
        <source>A long trigger or an objective becomes several of the game&apos;s triggers, joined by globals. Play leaves out one that cannot, and export refuses it.</source>
        <translation>长触发器或任务目标会变成游戏的多个触发器，由全局变量连接。无法转换的，试玩时略去，导出时拒绝。</translation>
    </message>
    <message>
        <source>Objective about nothing</source>
        <translation>没有对象的任务目标</translation>
    </message>
    <message>
        <source>Tag the objects to destroy, capture, protect or escort, and the cells to reach.</source>
        <translation>请标记要摧毁、占领、保护或护送的对象，以及要到达的格子。</translation>
    </message>
    <message>
        <source>Objective that the game takes otherwise</source>
        <translation>游戏另有理解的任务目标</translation>
    </message>
    <message>
        <source>The game tells only which house entered a cell, and a capture is decided by the first building that is taken or lost.</source>
        <translation>游戏只能得知哪个作战方进入了格子；占领则由第一座被夺取或损失的建筑决定。</translation>
    </message>
    <message>
        <source>Objective that the game does not announce</source>
        <translation>游戏不会公布的任务目标</translation>
    </message>
    <message>
        <source>This target shows only the game&apos;s own messages. Name the objective in the briefing.</source>
        <translation>此平台只显示游戏自带的消息。请在简报中写明任务目标。</translation>
    </message>
    <message>
        <source>Objective %1 is on no object or team.</source>
        <translation>任务目标 %1 不在任何对象或小队上。</translation>
    </message>
    <message>
        <source>Objective %1 has no cell to reach.</source>
        <translation>任务目标 %1 没有要到达的格子。</translation>
    </message>
    <message>
        <source>Objective %1 has no time to survive for.</source>
        <translation>任务目标 %1 没有要坚持的时间。</translation>
    </message>
    <message>
        <source>Objective %1 is decided by the first of its buildings. Give each an objective of its own.</source>
        <translation>任务目标 %1 由它的第一座建筑决定。请给每座建筑单独设一个任务目标。</translation>
    </message>
    <message>
        <source>Any unit of the same house achieves objective %1 by arriving. Give the escorted ones a house of their own.</source>
        <translation>同一作战方的任何单位到达都会完成任务目标 %1。请给被护送者单独一个作战方。</translation>
    </message>
    <message>
        <source>The game does not show the text of objective %1.</source>
        <translation>游戏不会显示任务目标 %1 的文本。</translation>
    </message>
    <message>
        <source>Long triggers and objectives</source>
        <translation>长触发器与任务目标</translation>
    </message>
    <message>
        <source>House that cannot fill its teams</source>
        <translation>无法补满小队的作战方</translation>
    </message>
    <message>
        <source>To build a team&apos;s members, a computer house needs Begin Production, a factory of their kind, money, and an IQ below 4. The recipe Enemy Base sets all that up.</source>
        <translation>电脑作战方要生产小队成员，需要“开始生产”、相应的工厂、资金，且智商低于 4。模板“敌方基地”会全部设好。</translation>
    </message>
    <message>
        <source>Team %1 is never filled. %2</source>
        <translation>小队 %1 永远无法补满。%2</translation>
    </message>
    <message>
        <source>Event triggers and teams: production</source>
        <translation>事件触发器与小队：生产</translation>
    </message>
    <message>
        <source>Types of a mod</source>
        <translation>模组的类型</translation>
    </message>
    <message>
        <source>Only the mod&apos;s RULES.INI says what they are. Put it beside the file, or into the game folder. Until then they show as boxes, and play leaves them out.</source>
        <translation>只有模组的 RULES.INI 才说明它们是什么。请把它放在文件旁或游戏文件夹中。在此之前它们显示为方框，试玩时略去。</translation>
    </message>
    <message>
        <source>The map needs a mod that has these types: %1.</source>
        <translation>此地图需要含有这些类型的模组：%1。</translation>
    </message>
    <message>
        <source>Start outside the bounds</source>
        <translation>起点在边界之外</translation>
    </message>
    <message>
        <source>A player&apos;s units are put inside the bounds, wherever there is room.</source>
        <translation>玩家的单位会被放到边界内有空位的地方。</translation>
    </message>
    <message>
        <source>Start in water</source>
        <translation>起点在水中</translation>
    </message>
    <message>
        <source>The construction vehicle appears on the nearest land, or not at all.</source>
        <translation>基地车会出现在最近的陆地上，或者根本不出现。</translation>
    </message>
    <message>
        <source>No room to deploy</source>
        <translation>没有展开的空间</translation>
    </message>
    <message>
        <source>A construction yard needs three cells by four of clear ground, free of ore. The player loses time looking for them.</source>
        <translation>建造厂需要三乘四格没有矿石的平地。玩家得花时间去找。</translation>
    </message>
    <message>
        <source>Start that is cut off</source>
        <translation>被隔绝的起点</translation>
    </message>
    <message>
        <source>The computer builds no ships, so it can neither reach nor leave such a start. Where every start is an island, this is a note.</source>
        <translation>电脑不造船，所以既到不了也离不开这样的起点。若每个起点都是岛屿，这只是提示。</translation>
    </message>
    <message>
        <source>Start much poorer than the others</source>
        <translation>比其他起点贫瘠得多的起点</translation>
    </message>
    <message>
        <source>It has less than half of the ore and gems, or of the room, that the middle one of the other starts has. The Fairness panel gives the figures.</source>
        <translation>它的矿石和宝石或空间不到其他起点中位数的一半。“公平性”面板给出了数字。</translation>
    </message>
    <message>
        <source>%1 is outside the bounds.</source>
        <translation>%1 在边界之外。</translation>
    </message>
    <message>
        <source>%1 is in the water.</source>
        <translation>%1 在水中。</translation>
    </message>
    <message>
        <source>%1 has no room for a construction yard.</source>
        <translation>%1 没有容纳建造厂的空间。</translation>
    </message>
    <message>
        <source>%1 has no way over land to any other start.</source>
        <translation>%1 没有通往任何其他起点的陆路。</translation>
    </message>
    <message>
        <source>%1 has ore and gems for %2 credits within reach, and the others about %3.</source>
        <translation>%1 附近的矿石和宝石值 %2 资金，其他起点约为 %3。</translation>
    </message>
    <message>
        <source>%1 has %2 cells to build on, and the others about %3.</source>
        <translation>%1 有 %2 格可建造，其他起点约为 %3。</translation>
    </message>
    <message>
        <source>The starts of a skirmish map</source>
        <translation>遭遇战地图的起点</translation>
    </message>
    <message>
        <source>%1 waypoints</source>
        <translation>%1 个路径点</translation>
    </message>
    <message>
        <source>%1 others</source>
        <translation>%1 个其他项</translation>
    </message>
    <message>
        <source>%1 went to %2</source>
        <translation>%1 改归 %2</translation>
    </message>
    <message>
        <source>%1 moved by %2,%3</source>
        <translation>%1 移动了 %2,%3</translation>
    </message>
    <message>
        <source>no way</source>
        <translation>无路可通</translation>
    </message>
    <message>
        <source>Ore, in credits</source>
        <translation>矿石（资金）</translation>
    </message>
    <message>
        <source>Gems, in credits</source>
        <translation>宝石（资金）</translation>
    </message>
    <message>
        <source>Room, in cells</source>
        <translation>空间（格）</translation>
    </message>
    <message>
        <source>Ways in</source>
        <translation>入口数</translation>
    </message>
    <message>
        <source>Their width</source>
        <translation>入口宽度</translation>
    </message>
    <message>
        <source>Drive to ore</source>
        <translation>到矿石的车程</translation>
    </message>
    <message>
        <source>To the nearest start</source>
        <translation>到最近的起点</translation>
    </message>
    <message>
        <source>To start %1</source>
        <translation>到起点 %1</translation>
    </message>
    <message>
        <source>%1: true since %2 (remembered).</source>
        <translation>%1：自 %2 起为真（已记住）。</translation>
    </message>
    <message>
        <source>All are needed.</source>
        <translation>需要全部成立。</translation>
    </message>
    <message>
        <source>Any is enough.</source>
        <translation>任一成立即可。</translation>
    </message>
    <message>
        <source>It waits another %1, and will then %2.</source>
        <translation>它还要等待 %1，然后%2。</translation>
    </message>
    <message>
        <source>Objective %1 has not appeared.</source>
        <translation>任务目标 %1 尚未出现。</translation>
    </message>
    <message>
        <source>Objective %1 is open.</source>
        <translation>任务目标 %1 进行中。</translation>
    </message>
    <message>
        <source>Objective %1 was achieved at %2.</source>
        <translation>任务目标 %1 已于 %2 完成。</translation>
    </message>
    <message>
        <source>Objective %1 failed at %2.</source>
        <translation>任务目标 %1 已于 %2 失败。</translation>
    </message>
    <message>
        <source>It is achieved by:</source>
        <translation>完成条件：</translation>
    </message>
    <message>
        <source>It fails by:</source>
        <translation>失败条件：</translation>
    </message>
    <message>
        <source>The win waits for these objectives:</source>
        <translation>胜利在等待这些任务目标：</translation>
    </message>
    <message>
        <source>Nothing stops it from building %1.</source>
        <translation>没有什么妨碍它生产 %1。</translation>
    </message>
    <message>
        <source>%1 has not begun to autocreate.</source>
        <translation>%1 尚未开始自动创建。</translation>
    </message>
    <message>
        <source>Not yet given</source>
        <translation>尚未下达</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>an objective</comment>
        <translation>进行中</translation>
    </message>
    <message>
        <source>Achieved</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Failed</source>
        <comment>an objective</comment>
        <translation>已失败</translation>
    </message>
    <message>
        <source>Type a change such as +2:00, -30s or ×0.75.</source>
        <translation>请输入 +2:00、-30s 或 ×0.75 这样的改动。</translation>
    </message>
    <message>
        <source>Type a change such as +1, -2 or ×1.5.</source>
        <translation>请输入 +1、-2 或 ×1.5 这样的改动。</translation>
    </message>
    <message>
        <source>The bounds must lie within cells %1,%2 and %3,%4.</source>
        <translation>边界必须位于格子 %1,%2 与 %3,%4 之间。</translation>
    </message>
    <message>
        <source>Nothing was moved, as this would leave the grid: %1.</source>
        <translation>没有移动任何东西，因为这一项会离开网格：%1。</translation>
    </message>
    <message>
        <source>%1 cannot stand in for %2, which is another kind of thing.</source>
        <translation>%1 不能代替 %2，二者不是同一类东西。</translation>
    </message>
    <message>
        <source>Co-op map</source>
        <translation>合作地图</translation>
    </message>
    <message>
        <source>Skirmish map</source>
        <translation>遭遇战地图</translation>
    </message>
    <message>
        <source>The ruleset %1 has no objectives, and nothing that differs by difficulty.</source>
        <translation>规则集 %1 没有任务目标，也没有随难度变化的内容。</translation>
    </message>
    <message>
        <source>There is no such kind of objective.</source>
        <translation>没有这种任务目标。</translation>
    </message>
    <message>
        <source>A difficulty is easy, normal or hard.</source>
        <translation>难度只能是 easy、normal 或 hard。</translation>
    </message>
    <message>
        <source>Only Vanilla Conquer and Remastered read them. Bring aircraft in as reinforcements.</source>
        <translation>只有 Vanilla Conquer 和重制版会读取它们。请以增援方式引入飞行器。</translation>
    </message>
    <message>
        <source>The lobby has no room for two players, as the map has fewer than two starts.</source>
        <translation>地图的起点少于两个，大厅容不下两名玩家。</translation>
    </message>
    <message>
        <source>Solo mission for the lobby</source>
        <translation>用于大厅的单人任务</translation>
    </message>
    <message>
        <source>CnCNet&apos;s lobby plays skirmish and co-op maps. Missions are for the target CnCNet solo.</source>
        <translation>CnCNet 的大厅只玩遭遇战和合作地图。任务应使用“CnCNet 单人”平台。</translation>
    </message>
    <message>
        <source>Message that the map leaves out</source>
        <translation>地图遗漏的消息</translation>
    </message>
    <message>
        <source>On CnCNet, a map that has messages of its own has none of the game&apos;s.</source>
        <translation>在 CnCNet 上，自带消息的地图不再有游戏的任何消息。</translation>
    </message>
    <message>
        <source>Message too long for a line</source>
        <translation>一行放不下的消息</translation>
    </message>
    <message>
        <source>A message inside the map is one line of at most 127 bytes, with its number.</source>
        <translation>地图内的消息是一行，连同编号最多 127 字节。</translation>
    </message>
    <message>
        <source>Message that shows only once</source>
        <translation>只显示一次的消息</translation>
    </message>
    <message>
        <source>Remastered shows each message once in a mission, however often it is asked for.</source>
        <translation>无论要求多少次，重制版在一个任务中每条消息只显示一次。</translation>
    </message>
    <message>
        <source>Trigger of a house without a turn</source>
        <translation>没有回合的作战方的触发器</translation>
    </message>
    <message>
        <source>In a skirmish only Multi1 to Multi8 get a turn, in which events about a house are looked at. Give the trigger to one of those, or make it a co-op map.</source>
        <translation>遭遇战中只有 Multi1 至 Multi8 有回合，有关作战方的事件在回合中检查。请把触发器交给其中之一，或改为合作地图。</translation>
    </message>
    <message>
        <source>Trigger %1 shows nothing, as the map&apos;s own messages have no number %2.</source>
        <translation>触发器 %1 不显示任何内容，因为地图自己的消息中没有编号 %2。</translation>
    </message>
    <message>
        <source>Triggers %1 and %2 both show message %3, and only the first to fire will.</source>
        <translation>触发器 %1 和 %2 都显示消息 %3，只有先触发的那个会显示。</translation>
    </message>
    <message>
        <source>Trigger %1 repeats, but message %2 shows only the first time.</source>
        <translation>触发器 %1 会重复，但消息 %2 只在第一次显示。</translation>
    </message>
    <message>
        <source>The player sees only the start of message %1.</source>
        <translation>玩家只能看到消息 %1 的开头。</translation>
    </message>
    <message>
        <source>The lobby does not offer this map, as it is a solo mission.</source>
        <translation>大厅不会提供此地图，因为它是单人任务。</translation>
    </message>
    <message>
        <source>Trigger %1 never fires, as %2 gets no turn in a skirmish.</source>
        <translation>触发器 %1 永远不会触发，因为 %2 在遭遇战中没有回合。</translation>
    </message>
    <message>
        <source>Red Alert: targets</source>
        <translation>红色警戒：平台</translation>
    </message>
    <message>
        <source>Something that the target lacks</source>
        <translation>平台缺少的内容</translation>
    </message>
    <message>
        <source>Exporting for another target leaves it out. Where that would change how the map plays, the export is refused.</source>
        <translation>为其他平台导出时会略去它。若这会改变地图的玩法，则拒绝导出。</translation>
    </message>
    <message>
        <source>There is no room for %1 near %2. Select a cell in open ground.</source>
        <translation>%2 附近没有放置 %1 的空间。请选择一个空地上的格子。</translation>
    </message>
    <message>
        <source>Select an object of the computer&apos;s, or a cell for its base.</source>
        <translation>请选择电脑的一个对象，或为其基地选择一个格子。</translation>
    </message>
    <message>
        <source>A section and a key need a name without “=”, “[” and “]”, and nothing can hold a semicolon.</source>
        <translation>节和键的名称不能含有“=”“[”和“]”，且任何地方都不能有分号。</translation>
    </message>
    <message>
        <source>The game reads only %1 bytes of a line.</source>
        <translation>游戏只读取一行的前 %1 字节。</translation>
    </message>
    <message>
        <source>%1 of [%2] has a place of its own in Sortie. Set it there.</source>
        <translation>[%2] 的 %1 在 Sortie 中有专门的位置。请在那里设置。</translation>
    </message>
    <message>
        <source>Another editor has changed triggers that Sortie made from long triggers, objectives or difficulties. The mission opens as the game has it, without those.</source>
        <translation>其他编辑器改动了 Sortie 由长触发器、任务目标或难度生成的触发器。任务按游戏中的样子打开，不含这些内容。</translation>
    </message>
    <message>
        <source>River bridge to the north-east</source>
        <translation>通向东北的河桥</translation>
    </message>
    <message>
        <source>River bridge to the south-east</source>
        <translation>通向东南的河桥</translation>
    </message>
    <message>
        <source>Long bridge, spans: %1</source>
        <translation>长桥，%1 跨</translation>
    </message>
    <message>
        <source>east</source>
        <translation>东</translation>
    </message>
    <message>
        <source>south-east</source>
        <translation>东南</translation>
    </message>
    <message>
        <source>south</source>
        <translation>南</translation>
    </message>
    <message>
        <source>south-west</source>
        <translation>西南</translation>
    </message>
    <message>
        <source>west</source>
        <translation>西</translation>
    </message>
    <message>
        <source>north-west</source>
        <translation>西北</translation>
    </message>
    <message>
        <source>north</source>
        <translation>北</translation>
    </message>
    <message>
        <source>north-east</source>
        <translation>东北</translation>
    </message>
    <message>
        <source>fork</source>
        <translation>岔口</translation>
    </message>
    <message>
        <source>crossing</source>
        <translation>十字路口</translation>
    </message>
    <message>
        <source>end</source>
        <comment>of a road or a cliff</comment>
        <translation>尽头</translation>
    </message>
    <message>
        <source>water to the %1</source>
        <translation>水在%1侧</translation>
    </message>
    <message>
        <source>facing %1</source>
        <translation>朝%1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>the ends of a road</comment>
        <translation>%1至%2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>a piece and its shape</comment>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>No ford or bridge fits the river at %1,%2. Cross it where it runs straight, away from its ends.</source>
        <translation>没有适合 %1,%2 处河流的浅滩或桥梁。请在河道笔直且远离两端处跨越。</translation>
    </message>
    <message>
        <source>%1 is the mission for %2.</source>
        <translation>%1 是%2难度的任务。</translation>
    </message>
    <message>
        <source>CnCNet&apos;s lobby plays no solo mission. Choose the target cncnet-solo.</source>
        <translation>CnCNet 的大厅不玩单人任务。请选择平台 cncnet-solo。</translation>
    </message>
    <message>
        <source>The package could not be made.</source>
        <translation>无法生成该包。</translation>
    </message>
    <message>
        <source>Only a Red Alert map can go to OpenRA.</source>
        <translation>只有红色警戒地图能用于 OpenRA。</translation>
    </message>
    <message>
        <source>OpenRA map</source>
        <translation>OpenRA 地图</translation>
    </message>
    <message>
        <source>It is not a skirmish map.</source>
        <translation>它不是遭遇战地图。</translation>
    </message>
    <message>
        <source>It has fewer than two starts.</source>
        <translation>它的起点少于两个。</translation>
    </message>
    <message>
        <source>It has triggers: %1.</source>
        <translation>它有触发器：%1。</translation>
    </message>
    <message>
        <source>OpenRA lacks the theater %1.</source>
        <translation>OpenRA 没有地形风格 %1。</translation>
    </message>
    <message>
        <source>Its bounds touch the edge of the grid.</source>
        <translation>它的边界碰到了网格边缘。</translation>
    </message>
    <message>
        <source>OpenRA has no such actors, so these are left out: %1.</source>
        <translation>OpenRA 没有这些角色，因此略去：%1。</translation>
    </message>
    <message>
        <source>OpenRA plays by rules of its own, so the map&apos;s changes to the rules are left out.</source>
        <translation>OpenRA 使用自己的规则，因此地图对规则的修改被略去。</translation>
    </message>
    <message>
        <source>The teams of the starts are left out. OpenRA&apos;s players choose theirs in the lobby.</source>
        <translation>起点的队伍被略去。OpenRA 的玩家在大厅中自行选择队伍。</translation>
    </message>
    <message>
        <source>Nothing was exported, as OpenRA cannot take this map:</source>
        <translation>没有导出任何内容，因为 OpenRA 无法接受此地图：</translation>
    </message>
    <message>
        <source>The 1996 game has room for 14 missions in a row, and %1 leads further. The target cncnet-solo has no such limit.</source>
        <translation>1996 年的游戏最多容纳连续 14 个任务，而 %1 还有后续。平台 cncnet-solo 没有此限制。</translation>
    </message>
    <message>
        <source>The map screen shows after %1, as the game cannot skip it there.</source>
        <translation>%1 之后会显示地图画面，因为游戏在那里无法跳过它。</translation>
    </message>
    <message>
        <source>%1 leads to %2 missions, but the game&apos;s map screen offers %3 after mission %4.</source>
        <translation>%1 通向 %2 个任务，但游戏的地图画面在第 %4 关之后提供 %3 个。</translation>
    </message>
    <message>
        <source>The 1996 game offers the same missions after every variant of mission %1, but %2 leads elsewhere. The target cncnet-solo can do that.</source>
        <translation>1996 年的游戏在第 %1 关的每个变体之后都提供相同的任务，但 %2 通向别处。平台 cncnet-solo 可以做到。</translation>
    </message>
    <message>
        <source>The folder has no run of %1 free mission numbers.</source>
        <translation>文件夹中没有连续 %1 个空闲的任务编号。</translation>
    </message>
    <message>
        <source>%1 leads to %2 missions, but the game&apos;s map screen offers three at most.</source>
        <translation>%1 通向 %2 个任务，但游戏的地图画面最多提供三个。</translation>
    </message>
    <message>
        <source>The game&apos;s map screen after %1 may offer fewer than its %2 choices. The key ScenarioNumber picks that screen.</source>
        <translation>%1 之后的地图画面提供的选项可能少于它的 %2 个。该画面由键 ScenarioNumber 决定。</translation>
    </message>
    <message>
        <source>Remastered chains no custom missions. The player starts each from its list, and nothing is carried over.</source>
        <translation>重制版不会串联自定义任务。玩家从列表中逐个开始，不继承任何内容。</translation>
    </message>
    <message>
        <source>%1 is now %2.</source>
        <translation>%1 现为 %2。</translation>
    </message>
    <message>
        <source>gold</source>
        <translation>金色</translation>
    </message>
    <message>
        <source>light blue</source>
        <translation>浅蓝色</translation>
    </message>
    <message>
        <source>red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>橙色</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>灰色</translation>
    </message>
    <message>
        <source>teal</source>
        <translation>青色</translation>
    </message>
    <message>
        <source>brown</source>
        <translation>棕色</translation>
    </message>
    <message>
        <source>white</source>
        <translation>白色</translation>
    </message>
    <message>
        <source>black</source>
        <translation>黑色</translation>
    </message>
    <message>
        <source>bright blue</source>
        <translation>亮蓝色</translation>
    </message>
    <message>
        <source>offer %1 on the sidebar</source>
        <translation>在侧边栏提供 %1</translation>
    </message>
    <message>
        <source>Lets the player build this type, whatever its prerequisites. The player must own the trigger and have a factory for it.</source>
        <translation>让玩家无视前提条件建造此类型。触发器必须归玩家所有，且玩家要有相应的工厂。</translation>
    </message>
    <message>
        <source>Other house</source>
        <translation>另一作战方</translation>
    </message>
    <message>
        <source>Give credits</source>
        <translation>给予资金</translation>
    </message>
    <message>
        <source>give %1 %2 credits</source>
        <translation>给 %1 %2 资金</translation>
    </message>
    <message>
        <source>Adds to that house&apos;s cash. A negative number takes away, even below zero.</source>
        <translation>增加该作战方的现金。负数表示扣除，甚至可低于零。</translation>
    </message>
    <message>
        <source>Add a vehicle to the sidebar</source>
        <translation>向侧边栏添加载具</translation>
    </message>
    <message>
        <source>Add infantry to the sidebar</source>
        <translation>向侧边栏添加步兵</translation>
    </message>
    <message>
        <source>Add a building to the sidebar</source>
        <translation>向侧边栏添加建筑</translation>
    </message>
    <message>
        <source>Add an aircraft to the sidebar</source>
        <translation>向侧边栏添加飞行器</translation>
    </message>
    <message>
        <source>Add a ship to the sidebar</source>
        <translation>向侧边栏添加舰船</translation>
    </message>
    <message>
        <source>Centre the view on a waypoint</source>
        <translation>将视图居中到路径点</translation>
    </message>
    <message>
        <source>The view jumps there. The player must own the trigger.</source>
        <translation>视图跳到那里。触发器必须归玩家所有。</translation>
    </message>
    <message>
        <source>Set player control</source>
        <translation>设置玩家控制</translation>
    </message>
    <message>
        <source>turn the player&apos;s control of %1 %2</source>
        <translation>将玩家对 %1 的控制设为%2</translation>
    </message>
    <message>
        <source>Lets the player command that house, or no longer. The player must own the trigger.</source>
        <translation>让玩家指挥或不再指挥该作战方。触发器必须归玩家所有。</translation>
    </message>
    <message>
        <source>Set a house&apos;s colour</source>
        <translation>设置作战方的颜色</translation>
    </message>
    <message>
        <source>paint %1 %2</source>
        <translation>把 %1 涂成%2</translation>
    </message>
    <message>
        <source>All of that house takes this colour.</source>
        <translation>该作战方的一切都变成此颜色。</translation>
    </message>
    <message>
        <source>Set a house&apos;s unit colour</source>
        <translation>设置作战方的单位颜色</translation>
    </message>
    <message>
        <source>paint the units of %1 %2</source>
        <translation>把 %1 的单位涂成%2</translation>
    </message>
    <message>
        <source>Its units take this colour, but not its buildings, harvesters and construction vehicles.</source>
        <translation>它的单位变成此颜色，但建筑、采矿车和基地车不变。</translation>
    </message>
    <message>
        <source>Set the tech level</source>
        <translation>设置科技等级</translation>
    </message>
    <message>
        <source>set the tech level of %1 to %2</source>
        <translation>将 %1 的科技等级设为 %2</translation>
    </message>
    <message>
        <source>Changes what that house may build. In the game, the sidebar follows at its next change.</source>
        <translation>改变该作战方可建造的内容。在游戏中，侧边栏在下次变化时才跟上。</translation>
    </message>
    <message>
        <source>Set the IQ</source>
        <translation>设置智商</translation>
    </message>
    <message>
        <source>set the IQ of %1 to %2</source>
        <translation>将 %1 的智商设为 %2</translation>
    </message>
    <message>
        <source>A number above the highest IQ, which is 5 in the stock rules, becomes 1.</source>
        <translation>高于最高智商（原版规则中为 5）的数字会变成 1。</translation>
    </message>
    <message>
        <source>Make an ally</source>
        <translation>结盟</translation>
    </message>
    <message>
        <source>%1 stops attacking %2</source>
        <translation>%1 停止攻击 %2</translation>
    </message>
    <message>
        <source>It holds one way only, and units keep the targets that they have.</source>
        <translation>只单向有效，单位会保留已有的目标。</translation>
    </message>
    <message>
        <source>Make an enemy</source>
        <translation>宣战</translation>
    </message>
    <message>
        <source>%1 turns against %2</source>
        <translation>%1 转而对抗 %2</translation>
    </message>
    <message>
        <source>It holds one way only, and nobody is told.</source>
        <translation>只单向有效，且不通知任何人。</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧数</translation>
    </message>
    <message>
        <source>Open a chronal vortex</source>
        <translation>开启时空漩涡</translation>
    </message>
    <message>
        <source>open a vortex at %1</source>
        <translation>在 %1 开启漩涡</translation>
    </message>
    <message>
        <source>The vortex wanders from there and strikes what it passes. There is one at most.</source>
        <translation>漩涡从那里游荡并袭击沿途的东西。最多只有一个。</translation>
    </message>
    <message>
        <source>Nuclear strike</source>
        <translation>核弹打击</translation>
    </message>
    <message>
        <source>drop a nuclear bomb on %1</source>
        <translation>向 %1 投下核弹</translation>
    </message>
    <message>
        <source>A warhead that is nobody&apos;s falls there. It needs no silo.</source>
        <translation>一枚无主的弹头落在那里。不需要发射井。</translation>
    </message>
    <message>
        <source>Capture attached objects</source>
        <translation>占领附着的对象</translation>
    </message>
    <message>
        <source>hand what is attached to %1</source>
        <translation>把附着的对象交给 %1</translation>
    </message>
    <message>
        <source>Each tagged object goes to that house and loses the trigger. A building must be one that can be captured.</source>
        <translation>每个被标记的对象都归该作战方并失去触发器。建筑必须是可占领的。</translation>
    </message>
    <message>
        <source>Iron Curtain on attached objects</source>
        <translation>对附着的对象使用铁幕</translation>
    </message>
    <message>
        <source>shield what is attached for %1 frames</source>
        <translation>保护附着的对象 %1 帧</translation>
    </message>
    <message>
        <source>Each tagged object cannot be hurt for that long, and loses the trigger. A second has 15 frames. -1 is the Iron Curtain&apos;s own time, and 0 ends it.</source>
        <translation>每个被标记的对象在这段时间内不受伤害，并失去触发器。一秒有 15 帧。-1 表示铁幕自身的时长，0 表示结束。</translation>
    </message>
    <message>
        <source>Create a building</source>
        <translation>创建建筑</translation>
    </message>
    <message>
        <source>create %1 at %2 for %3</source>
        <translation>在 %2 为 %3 创建 %1</translation>
    </message>
    <message>
        <source>The waypoint is its top-left cell. Nothing appears if the ground is blocked.</source>
        <translation>路径点是其左上角的格子。地面被占时不会出现。</translation>
    </message>
    <message>
        <source>Give attached objects an order</source>
        <translation>给附着的对象下命令</translation>
    </message>
    <message>
        <source>give what is attached the order %1</source>
        <translation>给附着的对象下达命令 %1</translation>
    </message>
    <message>
        <source>Each tagged object takes the order at once, and loses the trigger. Selling sells a building, but Repair does not repair it.</source>
        <translation>每个被标记的对象立即执行命令并失去触发器。“出售”会卖掉建筑，但“修理”不会修理它。</translation>
    </message>
    <message>
        <source>Repair attached buildings</source>
        <translation>修理附着的建筑</translation>
    </message>
    <message>
        <source>repair what is attached</source>
        <translation>修理附着的对象</translation>
    </message>
    <message>
        <source>Each tagged building starts to repair itself, and loses the trigger.</source>
        <translation>每座被标记的建筑开始自我修理，并失去触发器。</translation>
    </message>
    <message>
        <source>Chronoshift attached objects</source>
        <translation>超时空传送附着的对象</translation>
    </message>
    <message>
        <source>chronoshift what is attached to %1</source>
        <translation>把附着的对象传送到 %1</translation>
    </message>
    <message>
        <source>Each tagged vehicle and ship moves there at once, and loses the trigger. In play mode they stay. Whether they return in the game is not known.</source>
        <translation>每个被标记的载具和舰船立即移到那里，并失去触发器。试玩中它们会留在那里。在游戏中是否返回尚不清楚。</translation>
    </message>
    <message>
        <source>Chronoshift the triggering object</source>
        <translation>超时空传送引发触发的对象</translation>
    </message>
    <message>
        <source>chronoshift what set it off to %1</source>
        <translation>把引发者传送到 %1</translation>
    </message>
    <message>
        <source>The vehicle or ship that set the trigger off moves there at once.</source>
        <translation>引发触发器的载具或舰船立即移到那里。</translation>
    </message>
    <message>
        <source>Iron Curtain on the triggering object</source>
        <translation>对引发触发的对象使用铁幕</translation>
    </message>
    <message>
        <source>shield what set it off for %1 frames</source>
        <translation>保护引发者 %1 帧</translation>
    </message>
    <message>
        <source>The object that set the trigger off cannot be hurt for that long. -1 is the Iron Curtain&apos;s own time.</source>
        <translation>引发触发器的对象在这段时间内不受伤害。-1 表示铁幕自身的时长。</translation>
    </message>
    <message>
        <source>%1 lists a map only if its name ends in .%2.</source>
        <translation>%1 只列出名称以 .%2 结尾的地图。</translation>
    </message>
    <message>
        <source>The map has %1 bytes, and Remastered takes %2 at most.</source>
        <translation>地图有 %1 字节，而重制版最多接受 %2。</translation>
    </message>
    <message>
        <source>%1 has no place for %2.</source>
        <translation>%1 不支持%2。</translation>
    </message>
    <message>
        <source>the theater %1</source>
        <translation>地形风格 %1</translation>
    </message>
    <message>
        <source>co-op mode</source>
        <translation>合作模式</translation>
    </message>
    <message>
        <source>the teams of the starts</source>
        <translation>起点的队伍</translation>
    </message>
    <message>
        <source>the number of players in the lobby</source>
        <translation>大厅中的玩家人数</translation>
    </message>
    <message>
        <source>the name of the next mission</source>
        <translation>下一任务的名称</translation>
    </message>
    <message>
        <source>the colour of %1</source>
        <translation>%1 的颜色</translation>
    </message>
    <message>
        <source>the country of %1</source>
        <translation>%1 的国家</translation>
    </message>
    <message>
        <source>the war of %1 on Neutral</source>
        <translation>%1 对中立方的战争</translation>
    </message>
    <message>
        <source>the unit colour of %1</source>
        <translation>%1 的单位颜色</translation>
    </message>
    <message>
        <source>the easy capture of the buildings of %1</source>
        <translation>%1 的建筑易于占领</translation>
    </message>
    <message>
        <source>the buildings of %1 being without crews</source>
        <translation>%1 的建筑没有乘员</translation>
    </message>
    <message>
        <source>messages of your own, of which there are %1</source>
        <translation>你自己的消息（共 %1 条）</translation>
    </message>
    <message>
        <source>“%1” in trigger %2</source>
        <translation>触发器 %2 中的“%1”</translation>
    </message>
    <message>
        <source>The map&apos;s own messages will replace the game&apos;s, so message %1 needs a text.</source>
        <translation>地图自己的消息将取代游戏的消息，因此消息 %1 需要文本。</translation>
    </message>
    <message>
        <source>Objective %1 appears.</source>
        <translation>任务目标 %1 出现。</translation>
    </message>
    <message>
        <source>Objective %1 fails.</source>
        <translation>任务目标 %1 失败。</translation>
    </message>
    <message>
        <source>Objective %1 is achieved.</source>
        <translation>任务目标 %1 完成。</translation>
    </message>
    <message>
        <source>Sortie can export this kind of file (%1), but neither open nor save it.</source>
        <translation>Sortie 可以导出这种文件（%1），但不能打开或保存。</translation>
    </message>
    <message>
        <source>The ruleset “%1” decides the target. Let it extend “%2” instead.</source>
        <translation>平台由规则集“%1”决定。请改为让它扩展“%2”。</translation>
    </message>
    <message>
        <source>Nothing was exported, as the map would play differently:</source>
        <translation>没有导出任何内容，因为地图的玩法会不同：</translation>
    </message>
    <message>
        <source>The campaign has no mission.</source>
        <translation>战役中没有任务。</translation>
    </message>
    <message>
        <source>%1 is left out, as no mission leads to it.</source>
        <translation>%1 被略去，因为没有任务通向它。</translation>
    </message>
    <message>
        <source>This game has no campaigns of its own. Export each mission.</source>
        <translation>此游戏没有自己的战役。请逐个导出任务。</translation>
    </message>
    <message>
        <source>%1 stays as it is, since Sortie did not write it.</source>
        <translation>%1 保持原样，因为它不是 Sortie 写的。</translation>
    </message>
    <message>
        <source>It needs more globals than are free.</source>
        <translation>它需要的全局变量多于空闲的数量。</translation>
    </message>
    <message>
        <source>An objective cannot be destroyed.</source>
        <translation>任务目标不能被销毁。</translation>
    </message>
    <message>
        <source>One of its events names no objective.</source>
        <translation>它有一个事件没有指定任务目标。</translation>
    </message>
    <message>
        <source>The game cannot express %1, so it never fires. %2</source>
        <translation>游戏无法表达 %1，因此它永远不会触发。%2</translation>
    </message>
    <message>
        <source>Its tags say what it is about, so they cannot also say when it appears. Let another trigger set a global.</source>
        <translation>它的标记表示它针对什么，不能同时表示它何时出现。请让另一个触发器设置全局变量。</translation>
    </message>
    <message>
        <source>The mission could be won while its failure waits. Give it a time, or take the wait out.</source>
        <translation>在它的失败等待期间任务可能获胜。请给它一个时间，或去掉等待。</translation>
    </message>
    <message>
        <source>It has more than %1 events and actions.</source>
        <translation>它的事件和动作超过 %1 个。</translation>
    </message>
    <message>
        <source>To count its tags, it can have one event about them.</source>
        <translation>要对标记计数，它只能有一个与标记有关的事件。</translation>
    </message>
    <message>
        <source>It can have two events about its tagged cells and objects.</source>
        <translation>与被标记的格子和对象有关的事件最多两个。</translation>
    </message>
    <message>
        <source>An action on what is attached must be the first, in a trigger of two events at most.</source>
        <translation>针对附着对象的动作必须是第一个，且触发器最多两个事件。</translation>
    </message>
    <message>
        <source>A linked trigger has two events, two actions and no wait.</source>
        <translation>联动触发器有两个事件、两个动作，且不能等待。</translation>
    </message>
    <message>
        <source>This game has no targets to choose from.</source>
        <translation>此游戏没有可选的平台。</translation>
    </message>
    <message>
        <source>There is no target “%1”. Known: %2.</source>
        <translation>没有平台“%1”。已知的有：%2。</translation>
    </message>
    <message>
        <source>Start %1</source>
        <translation>起点 %1</translation>
    </message>
    <message>
        <source>The actions after this one run that much later. A wait that is under way does not start again, and destroying the trigger ends it.</source>
        <translation>其后的动作延后这么久执行。正在进行的等待不会重新开始，销毁触发器会结束等待。</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>任务目标</translation>
    </message>
    <message>
        <source>Objective achieved</source>
        <translation>任务目标完成</translation>
    </message>
    <message>
        <source>%1 is achieved</source>
        <translation>%1 已完成</translation>
    </message>
    <message>
        <source>That objective has been achieved. One that this difficulty leaves out counts as achieved.</source>
        <translation>该任务目标已完成。此难度下不存在的任务目标视为已完成。</translation>
    </message>
    <message>
        <source>Objective failed</source>
        <translation>任务目标失败</translation>
    </message>
    <message>
        <source>%1 has failed</source>
        <translation>%1 已失败</translation>
    </message>
    <message>
        <source>That objective can no longer be achieved.</source>
        <translation>该任务目标已无法完成。</translation>
    </message>
    <message>
        <source>On no difficulty</source>
        <translation>任何难度都没有</translation>
    </message>
    <message>
        <source>%1 only</source>
        <translation>仅限%1</translation>
    </message>
    <message>
        <source>Destroy %1</source>
        <translation>摧毁 %1</translation>
    </message>
    <message>
        <source>Destroy all that %1 has</source>
        <translation>摧毁 %1 的一切</translation>
    </message>
    <message>
        <source>Capture %1</source>
        <translation>占领 %1</translation>
    </message>
    <message>
        <source>Protect %1 for %2</source>
        <translation>保护 %1 达 %2</translation>
    </message>
    <message>
        <source>Protect %1</source>
        <translation>保护 %1</translation>
    </message>
    <message>
        <source>Reach %1</source>
        <translation>到达 %1</translation>
    </message>
    <message>
        <source>Escort %1 to %2</source>
        <translation>护送 %1 到 %2</translation>
    </message>
    <message>
        <source>Survive for %1</source>
        <translation>坚持 %1</translation>
    </message>
    <message>
        <source>Objective: %1</source>
        <translation>任务目标：%1</translation>
    </message>
    <message>
        <source>Optional: %1</source>
        <translation>可选：%1</translation>
    </message>
    <message>
        <source>%1, once %2</source>
        <translation>%1，当 %2 时出现</translation>
    </message>
    <message>
        <source>%1; on success, %2</source>
        <translation>%1；成功时，%2</translation>
    </message>
    <message>
        <source>%1; on failure, %2</source>
        <translation>%1；失败时，%2</translation>
    </message>
    <message>
        <source>Message %1 shows nothing, as the map&apos;s own messages leave it out.</source>
        <translation>消息 %1 不显示任何内容，因为地图自己的消息中没有它。</translation>
    </message>
    <message>
        <source>No house can build %1.</source>
        <translation>没有作战方能生产 %1。</translation>
    </message>
    <message>
        <source>%1 lacks the side, the buildings or the tech level for %2: it has level %3, and needs %4.</source>
        <translation>%1 缺少生产 %2 所需的阵营、建筑或科技等级：它是 %3 级，需要 %4 级。</translation>
    </message>
    <message>
        <source>%1 has no factory for %2.</source>
        <translation>%1 没有生产 %2 的工厂。</translation>
    </message>
    <message>
        <source>%1 has not begun production.</source>
        <translation>%1 尚未开始生产。</translation>
    </message>
    <message>
        <source>%1 has reached its limit of %2 for that kind of unit.</source>
        <translation>%1 的这类单位已达到上限 %2。</translation>
    </message>
    <message>
        <source>With an IQ of %1 or more, %2 posts new units as guards, whom no team recruits.</source>
        <translation>智商达到 %1 时，%2 会让新单位担任守卫，小队不会招募它们。</translation>
    </message>
    <message>
        <source>%1 has %2 credits, and %3 costs %4.</source>
        <translation>%1 有 %2 资金，而 %3 需要 %4。</translation>
    </message>
    <message>
        <source>It has no refinery, so no money comes in.</source>
        <translation>它没有精炼厂，所以没有收入。</translation>
    </message>
    <message>
        <source>It has no harvester, so no money comes in.</source>
        <translation>它没有采矿车，所以没有收入。</translation>
    </message>
    <message>
        <source>Its harvester has found no ore.</source>
        <translation>它的采矿车没有找到矿石。</translation>
    </message>
    <message>
        <source>It builds one only with an IQ of %1, and has %2.</source>
        <translation>它的智商要达到 %1 才会生产采矿车，而现在是 %2。</translation>
    </message>
    <message>
        <source>Its tech level of %1 is too low to build one.</source>
        <translation>它的科技等级 %1 太低，无法生产采矿车。</translation>
    </message>
    <message>
        <source>On Easy, the computer replaces no harvester.</source>
        <translation>在简单难度下，电脑不会补充采矿车。</translation>
    </message>
    <message>
        <source>Without the mod&apos;s RULES.INI, these types are left out: %1.</source>
        <translation>没有模组的 RULES.INI，这些类型被略去：%1。</translation>
    </message>
    <message>
        <source>The online game has figures of its own, which are not public. The stock ones stand in.</source>
        <translation>在线游戏有自己未公开的数值。这里用原版数值代替。</translation>
    </message>
    <message>
        <source>%1 of [%2] has no effect here.</source>
        <translation>[%2] 的 %1 在这里没有效果。</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>Made for</source>
        <translation>面向平台</translation>
    </message>
    <message>
        <source>&amp;Logic Layout</source>
        <translation>逻辑布局(&amp;L)</translation>
    </message>
    <message>
        <source>Team %1</source>
        <comment>of players</comment>
        <translation>队伍 %1</translation>
    </message>
    <message>
        <source>A campaign is written for every difficulty.</source>
        <translation>战役会为每个难度写出。</translation>
    </message>
    <message>
        <source>Write a clean package for the game. For a campaign, OUT is a folder.</source>
        <translation>为游戏写出干净的包。对于战役，OUT 是文件夹。</translation>
    </message>
    <message>
        <source>The program that is to play it; the scenario&apos;s own unless told.</source>
        <translation>用来运行它的程序；未指定时用场景自己的。</translation>
    </message>
    <message>
        <source>Write one mission, for easy, normal or hard.</source>
        <translation>只写出一个任务：easy、normal 或 hard。</translation>
    </message>
    <message>
        <source>Put like changes on one line.</source>
        <translation>把同类改动合并为一行。</translation>
    </message>
    <message>
        <source>Only the differences that hold all these words.</source>
        <translation>只列出含有所有这些词的差异。</translation>
    </message>
    <message>
        <source>Present on</source>
        <translation>出现于</translation>
    </message>
    <message>
        <source>The difficulties that have it. Publishing writes a mission for each.</source>
        <translation>含有它的难度。发布时为每个难度写出一个任务。</translation>
    </message>
    <message>
        <source>All times</source>
        <translation>所有时间</translation>
    </message>
    <message>
        <source>All counts</source>
        <translation>所有数量</translation>
    </message>
    <message>
        <source>+2:00 or ×0.75, then Enter</source>
        <translation>+2:00 或 ×0.75，然后回车</translation>
    </message>
    <message>
        <source>+1 or ×1.5, then Enter</source>
        <translation>+1 或 ×1.5，然后回车</translation>
    </message>
    <message>
        <source>Default (%1)</source>
        <translation>默认（%1）</translation>
    </message>
    <message>
        <source>Set a key</source>
        <translation>设置键</translation>
    </message>
    <message>
        <source>Other keys</source>
        <translation>其他键</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>节</translation>
    </message>
    <message>
        <source>Another key</source>
        <translation>另一个键</translation>
    </message>
    <message>
        <source>Add one, such as Basic GameMode=Standard</source>
        <translation>添加一个，例如 Basic GameMode=Standard</translation>
    </message>
    <message>
        <source>Write a section, a key and a value, such as Basic GameMode=Standard.</source>
        <translation>请写出节、键和值，例如 Basic GameMode=Standard。</translation>
    </message>
    <message>
        <source>These lines of the file have no field in Sortie. They are saved and exported as they are, and play mode ignores them. Click one to change it, and empty it to remove it.</source>
        <translation>文件中的这些行在 Sortie 中没有对应的字段。它们按原样保存和导出，试玩时被忽略。点击可修改，清空即删除。</translation>
    </message>
    <message>
        <source>Give the file a name, without a folder.</source>
        <translation>请给文件起一个不含文件夹的名称。</translation>
    </message>
    <message>
        <source>A mission&apos;s triggers cannot go to OpenRA.</source>
        <translation>任务的触发器无法用于 OpenRA。</translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>发布</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>This map</source>
        <translation>此地图</translation>
    </message>
    <message>
        <source>The whole campaign</source>
        <translation>整个战役</translation>
    </message>
    <message>
        <source>For</source>
        <translation>面向</translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Writes</source>
        <translation>写出</translation>
    </message>
    <message>
        <source>Every mission, under the name by which the game finds it</source>
        <translation>每个任务，使用游戏查找它时所用的名称</translation>
    </message>
    <message>
        <source>The checks found nothing wrong.</source>
        <translation>检查没有发现问题。</translation>
    </message>
    <message>
        <source>%1 is there already.</source>
        <translation>%1 已经存在。</translation>
    </message>
    <message>
        <source>Published for %1 in %2.</source>
        <translation>已为 %1 发布到 %2。</translation>
    </message>
    <message>
        <source>Pu&amp;blish…</source>
        <translation>发布(&amp;B)…</translation>
    </message>
    <message>
        <source>Designing a mission</source>
        <translation>设计任务</translation>
    </message>
    <message>
        <source>Publishing</source>
        <translation>发布</translation>
    </message>
    <message>
        <source>Enemy Base</source>
        <translation>敌方基地</translation>
    </message>
    <message>
        <source>%1 now harvests, rebuilds, and attacks with two new teams from 0:30.</source>
        <translation>%1 现在会采矿、重建，并从 0:30 起用两支新小队进攻。</translation>
    </message>
    <message>
        <source>%1 now harvests, and attacks with two new teams from 0:30. It does not rebuild, as another house has the game&apos;s one base plan.</source>
        <translation>%1 现在会采矿，并从 0:30 起用两支新小队进攻。它不会重建，因为游戏唯一的基地规划属于另一个作战方。</translation>
    </message>
    <message>
        <source>Revert a change</source>
        <translation>还原一项改动</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>还原</translation>
    </message>
    <message>
        <source>Fairness</source>
        <translation>公平性</translation>
    </message>
    <message>
        <source>Place the starts of a skirmish map (N) to compare them here.</source>
        <translation>放置遭遇战地图的起点（N）后，可在这里比较。</translation>
    </message>
    <message>
        <source>They differ by</source>
        <translation>相差</translation>
    </message>
    <message>
        <source>Ore counts within a drive of %1 cells, and room within %2. Times are a harvester&apos;s by the quickest way. The ways in are counted where they are narrowest.</source>
        <translation>矿石计算 %1 格车程以内的，空间计算 %2 格以内的。时间按采矿车走最快的路计算。入口在最窄处计数。</translation>
    </message>
    <message>
        <source>Compare the &amp;Starts</source>
        <translation>比较起点(&amp;S)</translation>
    </message>
    <message>
        <source>Triggers: %1</source>
        <translation>触发器：%1</translation>
    </message>
    <message>
        <source>Double-click a folder to open it.</source>
        <translation>双击文件夹可展开。</translation>
    </message>
    <message>
        <source>Fold by folder</source>
        <translation>按文件夹折叠</translation>
    </message>
    <message>
        <source>%1, which the game calls waypoint %2</source>
        <translation>%1，游戏称之为路径点 %2</translation>
    </message>
    <message>
        <source>Team</source>
        <comment>of players</comment>
        <translation>队伍</translation>
    </message>
    <message>
        <source>Players who start in one team are allies.</source>
        <translation>从同一队伍开始的玩家互为盟友。</translation>
    </message>
    <message>
        <source>With this target, players choose their teams themselves.</source>
        <translation>在此平台上，玩家自行选择队伍。</translation>
    </message>
    <message>
        <source>What to find</source>
        <translation>查找内容</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>找到的</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>全部替换</translation>
    </message>
    <message>
        <source>Replace in %1</source>
        <translation>替换 %1 处</translation>
    </message>
    <message>
        <source>Places changed: %1.</source>
        <translation>已更改 %1 处。</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>替换为</translation>
    </message>
    <message>
        <source>In the selection</source>
        <translation>在所选内容中</translation>
    </message>
    <message>
        <source>Find and Replace</source>
        <translation>查找和替换</translation>
    </message>
    <message>
        <source>Swap or Replace a House</source>
        <translation>交换或替换作战方</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Changes places with</source>
        <translation>与之互换</translation>
    </message>
    <message>
        <source>Is replaced by</source>
        <translation>被其替换</translation>
    </message>
    <message>
        <source>Swap two houses</source>
        <translation>交换两个作战方</translation>
    </message>
    <message>
        <source>Replace a house</source>
        <translation>替换作战方</translation>
    </message>
    <message>
        <source>Move or Resize the Map</source>
        <translation>移动地图或调整大小</translation>
    </message>
    <message>
        <source>Move east by</source>
        <translation>向东移动</translation>
    </message>
    <message>
        <source>Move south by</source>
        <translation>向南移动</translation>
    </message>
    <message>
        <source>Move the map</source>
        <translation>移动地图</translation>
    </message>
    <message>
        <source>Swap or Replace a House…</source>
        <translation>交换或替换作战方…</translation>
    </message>
    <message>
        <source>Move or Resize the Map…</source>
        <translation>移动地图或调整大小…</translation>
    </message>
    <message>
        <source>Shift or stretch</source>
        <translation>平移或拉伸</translation>
    </message>
    <message>
        <source>Shifts or stretches what is selected, or else everything</source>
        <translation>平移或拉伸所选内容，未选择时作用于全部</translation>
    </message>
    <message>
        <source>Drag to change a time. Dashed: from the last run.</source>
        <translation>拖动可改变时间。虚线：来自上次试玩。</translation>
    </message>
    <message>
        <source>Fit the timeline</source>
        <translation>显示整条时间线</translation>
    </message>
    <message>
        <source>Change times</source>
        <translation>更改时间</translation>
    </message>
    <message>
        <source>Play decides when that happens, so it cannot come earlier.</source>
        <translation>它何时发生由试玩决定，因此无法提前。</translation>
    </message>
    <message>
        <source>Waves, reinforcements, messages and the timer show here. Those that depend on play come after a run.</source>
        <translation>进攻波次、增援、消息和计时器显示在这里。取决于试玩的内容在试玩之后出现。</translation>
    </message>
    <message>
        <source>%1 earlier</source>
        <translation>提前 %1</translation>
    </message>
    <message>
        <source>%1 later</source>
        <translation>推后 %1</translation>
    </message>
    <message>
        <source>%1 in the last run</source>
        <translation>上次试玩中为 %1</translation>
    </message>
    <message>
        <source>As in the ruleset</source>
        <translation>与规则集相同</translation>
    </message>
    <message>
        <source>The house’s own</source>
        <translation>作战方自己的</translation>
    </message>
    <message>
        <source>Builds as</source>
        <translation>建造方式同</translation>
    </message>
    <message>
        <source>It leaves Neutral alone</source>
        <translation>它不攻击中立方</translation>
    </message>
    <message>
        <source>Unit colour</source>
        <translation>单位颜色</translation>
    </message>
    <message>
        <source>One engineer takes its buildings</source>
        <translation>一名工程师即可占领其建筑</translation>
    </message>
    <message>
        <source>Its buildings leave survivors</source>
        <translation>其建筑会留下幸存者</translation>
    </message>
    <message>
        <source>Change the Target</source>
        <translation>更改平台</translation>
    </message>
    <message>
        <source>Change the target</source>
        <translation>更改平台</translation>
    </message>
    <message>
        <source>Change the kind of map</source>
        <translation>更改地图种类</translation>
    </message>
    <message>
        <source>One player, and triggers decide</source>
        <translation>一名玩家，胜负由触发器决定</translation>
    </message>
    <message>
        <source>Each player builds a base from a start</source>
        <translation>每名玩家从一个起点建设基地</translation>
    </message>
    <message>
        <source>Several players, and triggers decide</source>
        <translation>多名玩家，胜负由触发器决定</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Next mission</source>
        <translation>下一任务</translation>
    </message>
    <message>
        <source>Map choice %1</source>
        <translation>地图选项 %1</translation>
    </message>
    <message>
        <source>The next mission</source>
        <translation>下一个任务</translation>
    </message>
    <message>
        <source>On Easy</source>
        <translation>简单难度</translation>
    </message>
    <message>
        <source>On Hard</source>
        <translation>困难难度</translation>
    </message>
    <message>
        <source>Takes the safest way (Avoid threats)</source>
        <translation>走最安全的路（Avoid threats）</translation>
    </message>
    <message>
        <source>Its routes keep away from enemy guns.</source>
        <translation>它的路线避开敌方火力。</translation>
    </message>
    <message>
        <source>Ignores attackers on its way (Suicide)</source>
        <translation>途中不理会攻击者（Suicide）</translation>
    </message>
    <message>
        <source>Its members neither fire back nor pick targets while they move.</source>
        <translation>它的成员移动时既不还击也不选择目标。</translation>
    </message>
    <message>
        <source>Replaces its losses (Reinforceable)</source>
        <translation>补充损失（Reinforceable）</translation>
    </message>
    <message>
        <source>It keeps recruiting after it has started, and falls back when it is weak.</source>
        <translation>它出发后继续招募，并在虚弱时后撤。</translation>
    </message>
    <message>
        <source>Forms once alerted (Autocreate)</source>
        <translation>警戒后才组建（Autocreate）</translation>
    </message>
    <message>
        <source>The computer forms it by itself after the Begin autocreate action, and not before.</source>
        <translation>电脑在“开始自动创建”动作之后才会自行组建它。</translation>
    </message>
    <message>
        <source>Has spares built ahead (Prebuild)</source>
        <translation>预先生产备用成员（Prebuild）</translation>
    </message>
    <message>
        <source>Its house keeps members in stock even while no team waits for them.</source>
        <translation>即使没有小队在等待，它的作战方也会储备成员。</translation>
    </message>
    <message>
        <source>At once (Max)</source>
        <translation>同时存在（Max）</translation>
    </message>
    <message>
        <source>Event 3</source>
        <translation>事件 3</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>需要</translation>
    </message>
    <message>
        <source>All of these</source>
        <translation>以下全部</translation>
    </message>
    <message>
        <source>Each event is remembered once it has come. Globals must hold when it fires.</source>
        <translation>每个事件发生后即被记住。全局变量必须在触发时成立。</translation>
    </message>
    <message>
        <source>Any of these</source>
        <translation>以下任一</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Action 3</source>
        <translation>动作 3</translation>
    </message>
    <message>
        <source>Appears at the start, or when</source>
        <translation>开始时出现，或者当</translation>
    </message>
    <message>
        <source>On success</source>
        <translation>成功时</translation>
    </message>
    <message>
        <source>%1 in use</source>
        <translation>已用%1</translation>
    </message>
    <message>
        <source>What the exported mission takes of the target&apos;s limits. Long triggers and objectives take several triggers and some globals each.</source>
        <translation>导出的任务占用了平台限额的多少。每个长触发器和任务目标都要占用多个触发器和一些全局变量。</translation>
    </message>
    <message>
        <source>What it asks</source>
        <translation>要求</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>What the player is told</source>
        <translation>告诉玩家的内容</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>必须完成</translation>
    </message>
    <message>
        <source>The mission is won when all required objectives are achieved, and lost when one fails.</source>
        <translation>所有必须的任务目标完成时任务胜利，其中一个失败时任务失败。</translation>
    </message>
    <message>
        <source>Whose</source>
        <translation>所属方</translation>
    </message>
    <message>
        <source>On failure</source>
        <translation>失败时</translation>
    </message>
    <message>
        <source>Objectives</source>
        <translation>任务目标</translation>
    </message>
    <message>
        <source>Objectives tell the player what to do, and win or lose the mission. Right-click what one is about, or use New objective.</source>
        <translation>任务目标告诉玩家要做什么，并决定任务的胜负。右键点击它针对的对象，或使用“新建任务目标”。</translation>
    </message>
    <message>
        <source>New objective</source>
        <translation>新建任务目标</translation>
    </message>
    <message>
        <source>Times on Easy</source>
        <translation>简单难度时间</translation>
    </message>
    <message>
        <source>Times on Hard</source>
        <translation>困难难度时间</translation>
    </message>
    <message>
        <source>Time Slider</source>
        <translation>时间滑块</translation>
    </message>
    <message>
        <source>The game goes on to %1.</source>
        <translation>游戏接着进入 %1。</translation>
    </message>
    <message>
        <source>%1 (optional)</source>
        <translation>%1（可选）</translation>
    </message>
    <message>
        <source>Playing the edits in…</source>
        <translation>正在应用修改…</translation>
    </message>
    <message>
        <source>Replaying with the edits</source>
        <translation>正在按修改重放</translation>
    </message>
    <message>
        <source>The difficulty that the map, the checks and the next play-test follow</source>
        <translation>地图、检查和下次试玩所采用的难度</translation>
    </message>
    <message>
        <source>Shift: paste several. X and Y: flip. Z: turn.</source>
        <translation>Shift：粘贴多次。X 和 Y：翻转。Z：旋转。</translation>
    </message>
    <message>
        <source>New objects</source>
        <translation>新对象</translation>
    </message>
    <message>
        <source>The facing, order, health and trigger of new objects</source>
        <translation>新对象的朝向、命令、生命值和触发器</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>照常</translation>
    </message>
    <message>
        <source>Destroy</source>
        <translation>摧毁</translation>
    </message>
    <message>
        <source>Achieved when every tagged object is gone, or all of the house that it names.</source>
        <translation>所有被标记的对象消失，或所指作战方的一切消失时完成。</translation>
    </message>
    <message>
        <source>Achieved when the player takes the tagged building. Fails when that is destroyed.</source>
        <translation>玩家夺取被标记的建筑时完成。该建筑被摧毁时失败。</translation>
    </message>
    <message>
        <source>Protect</source>
        <translation>保护</translation>
    </message>
    <message>
        <source>Fails when a tagged object is destroyed. Without a time, it lasts to the end.</source>
        <translation>被标记的对象被摧毁时失败。没有时间则持续到最后。</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>到达</translation>
    </message>
    <message>
        <source>Achieved when a unit of the player&apos;s enters a tagged cell.</source>
        <translation>玩家的单位进入被标记的格子时完成。</translation>
    </message>
    <message>
        <source>Escort</source>
        <translation>护送</translation>
    </message>
    <message>
        <source>Achieved when the escorted house enters a tagged cell. Fails when a tagged object is destroyed.</source>
        <translation>被护送的作战方进入被标记的格子时完成。被标记的对象被摧毁时失败。</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>生存</translation>
    </message>
    <message>
        <source>Achieved when the time has passed. Fails when the player has nothing left.</source>
        <translation>时间过去后完成。玩家一无所有时失败。</translation>
    </message>
    <message>
        <source>A cell or an object carries one trigger, so the new one takes the place of %1 there.</source>
        <translation>一个格子或对象只带一个触发器，因此新的触发器在那里取代了 %1。</translation>
    </message>
    <message>
        <source>Show a Message</source>
        <translation>显示消息</translation>
    </message>
    <message>
        <source>Send Reinforcements</source>
        <translation>派出增援</translation>
    </message>
    <message>
        <source>Win the Mission</source>
        <translation>任务胜利</translation>
    </message>
    <message>
        <source>Lose the Mission</source>
        <translation>任务失败</translation>
    </message>
    <message>
        <source>Something Else</source>
        <translation>其他动作</translation>
    </message>
    <message>
        <source>New Objective: %1</source>
        <translation>新建任务目标：%1</translation>
    </message>
    <message>
        <source>New Trigger: When Entered</source>
        <translation>新建触发器：被进入时</translation>
    </message>
    <message>
        <source>New Trigger: When Its Row Is Crossed</source>
        <translation>新建触发器：所在行被穿过时</translation>
    </message>
    <message>
        <source>New Trigger: When Its Column Is Crossed</source>
        <translation>新建触发器：所在列被穿过时</translation>
    </message>
    <message>
        <source>New Trigger: When Destroyed</source>
        <translation>新建触发器：被摧毁时</translation>
    </message>
    <message>
        <source>New Trigger: When Attacked</source>
        <translation>新建触发器：被攻击时</translation>
    </message>
    <message>
        <source>New Trigger: When Seen</source>
        <translation>新建触发器：被发现时</translation>
    </message>
    <message>
        <source>New Trigger: When Captured</source>
        <translation>新建触发器：被占领时</translation>
    </message>
    <message>
        <source>New Trigger: When Spied On</source>
        <translation>新建触发器：被间谍潜入时</translation>
    </message>
    <message>
        <source>New Objective</source>
        <translation>新建任务目标</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>散布</translation>
    </message>
    <message>
        <source>Thin out</source>
        <translation>疏减</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>A Mixed Wood</source>
        <translation>混合树林</translation>
    </message>
    <message>
        <source>Only What Is Selected on the Map</source>
        <translation>仅地图上选中的</translation>
    </message>
    <message>
        <source>Lay an ore field</source>
        <translation>铺设矿区</translation>
    </message>
    <message>
        <source>Lay a field, or drag from its middle to its rim</source>
        <translation>铺设矿区，或从中心拖到边缘</translation>
    </message>
    <message>
        <source>Kind of field</source>
        <translation>矿区种类</translation>
    </message>
    <message>
        <source>Gems</source>
        <translation>宝石</translation>
    </message>
    <message>
        <source>Ore round gems</source>
        <translation>矿石环绕宝石</translation>
    </message>
    <message>
        <source>Scatter Brush</source>
        <translation>散布笔刷</translation>
    </message>
    <message>
        <source>Ore Field</source>
        <translation>矿区</translation>
    </message>
    <message>
        <source>A map has %1 starts at most.</source>
        <translation>一张地图最多有 %1 个起点。</translation>
    </message>
    <message>
        <source>Move start</source>
        <translation>移动起点</translation>
    </message>
    <message>
        <source>Place start</source>
        <translation>放置起点</translation>
    </message>
    <message>
        <source>Delete a start</source>
        <translation>删除起点</translation>
    </message>
    <message>
        <source>The frame is the room that a construction yard needs.</source>
        <translation>方框是建造厂所需的空间。</translation>
    </message>
    <message>
        <source>Make it a skirmish map</source>
        <translation>改为遭遇战地图</translation>
    </message>
    <message>
        <source>Only a skirmish map has starts.</source>
        <translation>只有遭遇战地图才有起点。</translation>
    </message>
    <message>
        <source>Make It One</source>
        <translation>改为遭遇战</translation>
    </message>
    <message>
        <source>Mark an area or select objects first.</source>
        <translation>请先框选区域或选择对象。</translation>
    </message>
    <message>
        <source>Save as Stamp</source>
        <translation>保存为图章</translation>
    </message>
    <message>
        <source>A stamp&apos;s name must be one that a file can have.</source>
        <translation>图章的名称必须可以用作文件名。</translation>
    </message>
    <message>
        <source>Saved the stamp “%1”.</source>
        <translation>已保存图章“%1”。</translation>
    </message>
    <message>
        <source>There are no stamps yet. Mark an area and choose Save as Stamp.</source>
        <translation>还没有图章。请框选区域并选择“保存为图章”。</translation>
    </message>
    <message>
        <source>Paste a Stamp</source>
        <translation>粘贴图章</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>图章</translation>
    </message>
    <message>
        <source>Save as Stamp…</source>
        <translation>保存为图章…</translation>
    </message>
    <message>
        <source>Paste a Stamp…</source>
        <translation>粘贴图章…</translation>
    </message>
    <message>
        <source>Copy onto the rest</source>
        <translation>复制到其余部分</translation>
    </message>
    <message>
        <source>Keep this part, and replace the rest with its copies</source>
        <translation>保留这一部分，并用它的副本替换其余部分</translation>
    </message>
    <message>
        <source>Make the bounds square</source>
        <translation>把边界改为正方形</translation>
    </message>
    <message>
        <source>This symmetry needs a square playable area. Until then, nothing is copied.</source>
        <translation>这种对称需要正方形的可玩区域。在此之前不会复制任何内容。</translation>
    </message>
    <message>
        <source>Make It Square</source>
        <translation>改为正方形</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>对称</translation>
    </message>
    <message>
        <source>Every tool then paints all copies at once</source>
        <translation>之后每个工具都会同时绘制所有副本</translation>
    </message>
    <message>
        <source>No symmetry</source>
        <translation>不对称</translation>
    </message>
    <message>
        <source>Mirror ↔</source>
        <translation>镜像 ↔</translation>
    </message>
    <message>
        <source>Mirror ↕</source>
        <translation>镜像 ↕</translation>
    </message>
    <message>
        <source>Mirror ↔ and ↕</source>
        <translation>镜像 ↔ 和 ↕</translation>
    </message>
    <message>
        <source>Diagonal ╲</source>
        <translation>对角线 ╲</translation>
    </message>
    <message>
        <source>Diagonal ╱</source>
        <translation>对角线 ╱</translation>
    </message>
    <message>
        <source>Rotate 2 ways</source>
        <translation>二向旋转</translation>
    </message>
    <message>
        <source>Rotate 4 ways</source>
        <translation>四向旋转</translation>
    </message>
    <message>
        <source>S&amp;ymmetry…</source>
        <translation>对称(&amp;Y)…</translation>
    </message>
    <message>
        <source>Copy a &amp;Part onto the Rest</source>
        <translation>把一部分复制到其余部分(&amp;P)</translation>
    </message>
    <message>
        <source>Flip Horizontally</source>
        <translation>水平翻转</translation>
    </message>
    <message>
        <source>Flip Vertically</source>
        <translation>垂直翻转</translation>
    </message>
    <message>
        <source>Classic (1996)</source>
        <translation>经典版（1996）</translation>
    </message>
    <message>
        <source>Light blue</source>
        <translation>浅蓝色</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑色</translation>
    </message>
    <message>
        <source>Bright blue</source>
        <translation>亮蓝色</translation>
    </message>
    <message>
        <source>CnCNet</source>
        <translation>CnCNet</translation>
    </message>
    <message>
        <source>Winter</source>
        <translation>冬季</translation>
    </message>
    <message>
        <source>Barren</source>
        <translation>荒地</translation>
    </message>
    <message>
        <source>Cave</source>
        <translation>洞穴</translation>
    </message>
    <message>
        <source>CnCNet solo (3.03p)</source>
        <translation>CnCNet 单人（3.03p）</translation>
    </message>
    <message>
        <source>Remastered</source>
        <translation>重制版</translation>
    </message>
    <message>
        <source>Objective %1 is required, and nothing can achieve it.</source>
        <translation>任务目标 %1 是必需的，但没有任何事能达成它。</translation>
    </message>
    <message>
        <source>Achieved: %1</source>
        <translation>已达成：%1</translation>
    </message>
    <message>
        <source>An objective cannot wait for itself.</source>
        <translation>任务目标不能等待它自己。</translation>
    </message>
    <message>
        <source>Is never true. Use it for a trigger that only runs when another one forces it. An objective with no event is there from the start.</source>
        <translation>永不成立。用于只由其他触发器强制运行的触发器。没有事件的任务目标从一开始就存在。</translation>
    </message>
    <message>
        <source>Triggers show these by number. They are stored in the map.</source>
        <translation>触发器按编号显示这些消息。它们保存在地图中。</translation>
    </message>
    <message>
        <source>One for each start</source>
        <translation>每个起点一名</translation>
    </message>
    <message>
        <source>counter %1</source>
        <translation>计数器 %1</translation>
    </message>
    <message>
        <source>each death of %1</source>
        <translation>%1 的每次死亡</translation>
    </message>
    <message>
        <source>The game has no such death counter.</source>
        <translation>游戏中没有这个死亡计数器。</translation>
    </message>
    <message>
        <source>This death counter has a name already.</source>
        <translation>这个死亡计数器已有名称。</translation>
    </message>
    <message>
        <source>This is not a WAV file. Convert the sound to WAV first.</source>
        <translation>这不是 WAV 文件。请先把声音转换为 WAV。</translation>
    </message>
    <message>
        <source>The name of a sound cannot hold a semicolon or a line break.</source>
        <translation>声音的名称不能包含分号或换行。</translation>
    </message>
    <message>
        <source>A map lists %1 sounds at most.</source>
        <translation>一张地图最多列出 %1 个声音。</translation>
    </message>
    <message>
        <source>With this sound, the map’s files would come to more than %1 MiB.</source>
        <translation>加入这个声音后，地图中的文件将超过 %1 MiB。</translation>
    </message>
    <message>
        <source>Only a Brood War map has room for this figure.</source>
        <translation>只有母巢之战地图才能保存这个数值。</translation>
    </message>
    <message>
        <source>The game gives this unit no shields.</source>
        <translation>游戏中这个单位没有护盾。</translation>
    </message>
    <message>
        <source>A worker has come to its site, and cannot build %1 there now.</source>
        <translation>工人已到达建造地点，但现在无法在那里建造%1。</translation>
    </message>
    <message>
        <source>A worker cannot get to its site.</source>
        <translation>工人无法到达建造地点。</translation>
    </message>
    <message>
        <source>The game’s memory (EUD) is not simulated at %1: conditions there never hold, and actions do nothing.</source>
        <translation>不模拟 %1 处的游戏内存（EUD）：那里的条件永不成立，动作也不起作用。</translation>
    </message>
    <message>
        <source>These AI scripts are not simulated, and do nothing: %1.</source>
        <translation>不模拟以下 AI 脚本，它们不起作用：%1。</translation>
    </message>
    <message>
        <source>Spells are not simulated, so these cast none: %1.</source>
        <translation>不模拟技能，因此这些单位不会施放技能：%1。</translation>
    </message>
    <message>
        <source>Workers build, but do not gather or repair. The Director sets ore and gas.</source>
        <translation>工人可以建造，但不会采集或修理。可用导演菜单设置矿石和瓦斯。</translation>
    </message>
    <message>
        <source>Buildings do not lift off, fly or land.</source>
        <translation>建筑不会起飞、飞行或降落。</translation>
    </message>
    <message>
        <source>It needs this first: %1.</source>
        <translation>需要先有：%1。</translation>
    </message>
    <message>
        <source>There is not enough supply.</source>
        <translation>人口不足。</translation>
    </message>
    <message>
        <source>It can take on no more.</source>
        <translation>队列已满。</translation>
    </message>
    <message>
        <source>%1, level %2</source>
        <translation>%1（%2 级）</translation>
    </message>
    <message>
        <source>That is under way.</source>
        <translation>该项正在进行中。</translation>
    </message>
    <message>
        <source>It has no power.</source>
        <translation>它没有能量场供电。</translation>
    </message>
    <message>
        <source>There is not enough ore.</source>
        <translation>矿石不足。</translation>
    </message>
    <message>
        <source>There is not enough gas.</source>
        <translation>瓦斯不足。</translation>
    </message>
    <message>
        <source>It cannot do that.</source>
        <translation>它做不到。</translation>
    </message>
    <message>
        <source>There is not enough energy.</source>
        <translation>能量不足。</translation>
    </message>
    <message>
        <source>It does not offer “%1”.</source>
        <translation>它不提供“%1”。</translation>
    </message>
    <message>
        <source>It cannot stand there.</source>
        <translation>无法建在那里。</translation>
    </message>
    <message>
        <source>Kill %1.</source>
        <translation>消灭%1。</translation>
    </message>
    <message>
        <source>Expected a counter’s name, a keyword and an amount, after a player if each player has that counter.</source>
        <translation>应为计数器名称、关键字和数量；若每位玩家各有此计数器，前面还要写玩家。</translation>
    </message>
    <message>
        <source>The map has no counter called “%1”. Name one in the Names panel.</source>
        <translation>地图中没有名为“%1”的计数器。请在名称面板中命名。</translation>
    </message>
    <message>
        <source>This counter is one player’s, so leave the player out.</source>
        <translation>这个计数器只属于一位玩家，请不要写玩家。</translation>
    </message>
    <message>
        <source>Each player has this counter, so put a player before its name.</source>
        <translation>每位玩家各有这个计数器，请在名称前写上玩家。</translation>
    </message>
    <message>
        <source>A briefing has no action called “%1”. Ctrl+Space lists those that it has.</source>
        <translation>简报没有名为“%1”的动作。按 Ctrl+Space 可列出可用的动作。</translation>
    </message>
    <message>
        <source>A named death counter, after a player if each player has it; then a keyword and an amount.</source>
        <translation>已命名的死亡计数器（若每位玩家各有一个，先写玩家），然后是关键字和数量。</translation>
    </message>
    <message>
        <source>Expected an action or “}”.</source>
        <translation>应为动作或“}”。</translation>
    </message>
    <message>
        <source>A briefing has only actions, and no heading above them.</source>
        <translation>简报只有动作，动作上方不写标题。</translation>
    </message>
    <message>
        <source>This text holds the triggers. A “Briefing(” goes into the briefing’s text.</source>
        <translation>这段文本是触发器。“Briefing(”应写在简报的文本中。</translation>
    </message>
    <message>
        <source>This text holds the briefing, so each block begins with “Briefing(” and has only actions.</source>
        <translation>这段文本是简报，每一块都以“Briefing(”开头，并且只有动作。</translation>
    </message>
    <message>
        <source>This game has no such order.</source>
        <translation>此游戏没有这种命令。</translation>
    </message>
    <message>
        <source>deaths of %1</source>
        <translation>%1 的死亡数</translation>
    </message>
    <message>
        <source>%1’s %2</source>
        <translation>%1 的 %2</translation>
    </message>
    <message>
        <source>set %1 to %2</source>
        <translation>将 %1 设为 %2</translation>
    </message>
    <message>
        <source>add %1 to %2</source>
        <translation>给 %2 加 %1</translation>
    </message>
    <message>
        <source>subtract %1 from %2</source>
        <translation>从 %2 减去 %1</translation>
    </message>
    <message>
        <source>The same as %1</source>
        <translation>与 %1 号相同</translation>
    </message>
    <message>
        <source>Like %1, but: %2</source>
        <translation>类似 %1 号，区别：%2</translation>
    </message>
    <message>
        <source>Pale blue</source>
        <translation>淡蓝色</translation>
    </message>
    <message>
        <source>Player 1’s red</source>
        <translation>玩家 1 的红色</translation>
    </message>
    <message>
        <source>Player 2’s blue</source>
        <translation>玩家 2 的蓝色</translation>
    </message>
    <message>
        <source>Player 3’s teal</source>
        <translation>玩家 3 的青色</translation>
    </message>
    <message>
        <source>Player 4’s purple</source>
        <translation>玩家 4 的紫色</translation>
    </message>
    <message>
        <source>Player 5’s orange</source>
        <translation>玩家 5 的橙色</translation>
    </message>
    <message>
        <source>Player 6’s brown</source>
        <translation>玩家 6 的棕色</translation>
    </message>
    <message>
        <source>Player 7’s white</source>
        <translation>玩家 7 的白色</translation>
    </message>
    <message>
        <source>Player 8’s yellow</source>
        <translation>玩家 8 的黄色</translation>
    </message>
    <message>
        <source>Dark green</source>
        <translation>深绿色</translation>
    </message>
    <message>
        <source>Grey-green</source>
        <translation>灰绿色</translation>
    </message>
    <message>
        <source>Blue-grey</source>
        <translation>蓝灰色</translation>
    </message>
    <message>
        <source>Turquoise</source>
        <translation>青绿色</translation>
    </message>
    <message>
        <source>Centre the line</source>
        <translation>本行居中</translation>
    </message>
    <message>
        <source>Align the line right</source>
        <translation>本行右对齐</translation>
    </message>
    <message>
        <source>Invisible</source>
        <translation>隐藏文字</translation>
    </message>
    <message>
        <source>Starts one of the game’s scripts, named by four letters. Play mode runs the common ones.</source>
        <translation>启动游戏的一个脚本，脚本以四个字母命名。试玩模式会运行常见的脚本。</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>each player</source>
        <translation>每位玩家</translation>
    </message>
    <message>
        <source>Counter’s name</source>
        <translation>计数器名称</translation>
    </message>
    <message>
        <source>Name it, to read it as a variable</source>
        <translation>命名后即显示为变量</translation>
    </message>
    <message>
        <source>Use the path that you type</source>
        <translation>使用输入的路径</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>给 %1</translation>
    </message>
    <message>
        <source>Add briefing</source>
        <translation>添加简报</translation>
    </message>
    <message>
        <source>Briefings</source>
        <translation>简报列表</translation>
    </message>
    <message>
        <source>Remove briefing</source>
        <translation>移除简报</translation>
    </message>
    <message>
        <source>Players see the briefing before the game starts. Add one for all of them, or one for each force.</source>
        <translation>玩家在游戏开始前看到简报。可以给所有玩家添加一份，也可以给每个势力各添加一份。</translation>
    </message>
    <message>
        <source>Briefing actions</source>
        <translation>简报动作</translation>
    </message>
    <message>
        <source>Mission Briefing</source>
        <translation>任务简报</translation>
    </message>
    <message>
        <source>Play the briefing</source>
        <translation>播放简报</translation>
    </message>
    <message>
        <source>Portrait in slot %1</source>
        <translation>头像槽 %1 的头像</translation>
    </message>
    <message>
        <source>Action shown</source>
        <translation>显示的动作</translation>
    </message>
    <message>
        <source>Place in the briefing</source>
        <translation>简报进度</translation>
    </message>
    <message>
        <source>Add an action to see it here.</source>
        <translation>添加动作后即可在此预览。</translation>
    </message>
    <message>
        <source>Action %1, at %2 of %3</source>
        <translation>动作 %1，位于 %2，共 %3</translation>
    </message>
    <message>
        <source>Highest level</source>
        <translation>最高等级</translation>
    </message>
    <message>
        <source>Starting level</source>
        <translation>初始等级</translation>
    </message>
    <message>
        <source>May research</source>
        <translation>可研究</translation>
    </message>
    <message>
        <source>Researched</source>
        <translation>已研究</translation>
    </message>
    <message>
        <source>May build</source>
        <translation>可建造</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>护甲</translation>
    </message>
    <message>
        <source>Per upgrade</source>
        <translation>每级加成</translation>
    </message>
    <message>
        <source>Minerals</source>
        <translation>晶矿</translation>
    </message>
    <message>
        <source>Minerals per level</source>
        <translation>每级晶矿</translation>
    </message>
    <message>
        <source>Gas per level</source>
        <translation>每级瓦斯</translation>
    </message>
    <message>
        <source>Time per level</source>
        <translation>每级时间</translation>
    </message>
    <message>
        <source>Ground damage</source>
        <translation>对地伤害</translation>
    </message>
    <message>
        <source>Air damage</source>
        <translation>对空伤害</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>恢复默认值</translation>
    </message>
    <message>
        <source>The game’s own</source>
        <translation>游戏原名</translation>
    </message>
    <message>
        <source> frames</source>
        <translation> 帧</translation>
    </message>
    <message>
        <source>Default of %1</source>
        <translation>%1 的默认值</translation>
    </message>
    <message>
        <source>Default %1</source>
        <translation>默认 %1</translation>
    </message>
    <message>
        <source>Carried by %1.</source>
        <translation>由 %1 使用。</translation>
    </message>
    <message>
        <source>The game calls it %1.</source>
        <translation>游戏中的原名是 %1。</translation>
    </message>
    <message>
        <source>%1 share one weapon.</source>
        <translation>%1 共用一种武器。</translation>
    </message>
    <message>
        <source>Kinds of figures</source>
        <translation>数值类别</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>武器</translation>
    </message>
    <message>
        <source>Upgrades</source>
        <translation>升级</translation>
    </message>
    <message>
        <source>Techs</source>
        <translation>科技</translation>
    </message>
    <message>
        <source>Units, Upgrades and Technologies</source>
        <translation>单位、升级与科技</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>已修改</translation>
    </message>
    <message>
        <source>Only what the map changes</source>
        <translation>只显示地图修改过的项目</translation>
    </message>
    <message>
        <source>What to change</source>
        <translation>要修改的项目</translation>
    </message>
    <message>
        <source>Import Sounds</source>
        <translation>导入声音</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>Sounds imported: %1.</source>
        <translation>已导入声音：%1 个。</translation>
    </message>
    <message>
        <source>Sounds imported: %1. Those that replaced one of the same name: %2.</source>
        <translation>已导入声音：%1 个。其中替换同名声音的：%2 个。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Not in the map</source>
        <translation>不在地图中</translation>
    </message>
    <message>
        <source>Import WAV files for Play WAV and Transmission.</source>
        <translation>导入 WAV 文件，供播放声音和通讯动作使用。</translation>
    </message>
    <message>
        <source>The map lists this path, and holds no file for it.</source>
        <translation>地图列出了这个路径，但没有对应的文件。</translation>
    </message>
    <message>
        <source>Save the Sound</source>
        <translation>保存声音</translation>
    </message>
    <message>
        <source>Import Sounds…</source>
        <translation>导入声音…</translation>
    </message>
    <message>
        <source>Remove the sound</source>
        <translation>移除声音</translation>
    </message>
    <message>
        <source>Played by</source>
        <translation>播放者</translation>
    </message>
    <message>
        <source>The briefing plays it.</source>
        <translation>简报会播放它。</translation>
    </message>
    <message>
        <source>Hit points: %1 / %2</source>
        <translation>生命值：%1 / %2</translation>
    </message>
    <message>
        <source>Shields: %1 / %2</source>
        <translation>护盾：%1 / %2</translation>
    </message>
    <message>
        <source>Energy: %1 / %2</source>
        <translation>能量：%1 / %2</translation>
    </message>
    <message>
        <source>Damage: %1. Kills: %2.</source>
        <translation>伤害：%1。击杀：%2。</translation>
    </message>
    <message>
        <source>It carries %1.</source>
        <translation>载有 %1 个。</translation>
    </message>
    <message>
        <source>Built: %1%</source>
        <translation>已建造：%1%</translation>
    </message>
    <message>
        <source>%1: %2%</source>
        <translation>%1：%2%</translation>
    </message>
    <message>
        <source>Offers</source>
        <translation>可下达的命令</translation>
    </message>
    <message>
        <source>Click to order</source>
        <translation>点击下令</translation>
    </message>
    <message>
        <source>Selected unit</source>
        <translation>选中的单位</translation>
    </message>
    <message>
        <source>Ore: %1. Gas: %2.</source>
        <translation>矿石：%1。瓦斯：%2。</translation>
    </message>
    <message>
        <source>Supply: %1 / %2.</source>
        <translation>人口：%1 / %2。</translation>
    </message>
    <message>
        <source>Select a unit or a building to see how it is, and what it can train, build or research.</source>
        <translation>选择一个单位或建筑，查看它的状态，以及它能训练、建造或研究什么。</translation>
    </message>
    <message>
        <source>Cancel the Last</source>
        <translation>取消最后一项</translation>
    </message>
    <message>
        <source>No death counter has a name yet. Name one in the Names panel, or in the form of a Deaths condition.</source>
        <translation>还没有已命名的死亡计数器。请在名称面板或死亡数条件的表单中命名。</translation>
    </message>
    <message>
        <source>Set a Counter</source>
        <translation>设置计数器</translation>
    </message>
    <message>
        <source>Set a Counter…</source>
        <translation>设置计数器…</translation>
    </message>
    <message>
        <source>StarCraft settings and texts</source>
        <translation>星际争霸的设置与文本</translation>
    </message>
    <message>
        <source>Playing a StarCraft map</source>
        <translation>试玩星际争霸地图</translation>
    </message>
    <message>
        <source>Replace in the text</source>
        <translation>在文本中替换</translation>
    </message>
    <message>
        <source>This One</source>
        <translation>这一处</translation>
    </message>
    <message>
        <source>Replace this one and find the next</source>
        <translation>替换这一处并查找下一处</translation>
    </message>
    <message>
        <source>Call units and counters what this map calls them. Turn it off to copy text into another editor.</source>
        <translation>按本地图的命名显示单位和计数器。要把文本复制到其他编辑器时，请关闭此项。</translation>
    </message>
    <message>
        <source>The map keeps its last good briefing.</source>
        <translation>地图保留上一次正确的简报。</translation>
    </message>
    <message>
        <source>Own names</source>
        <translation>自定名称</translation>
    </message>
    <message>
        <source>The counter of Player %1’s deaths of %2</source>
        <translation>玩家 %1 的 %2 死亡计数器</translation>
    </message>
    <message>
        <source>The counter that each player has of the deaths of %1</source>
        <translation>每位玩家各自的 %1 死亡计数器</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>a player and a unit</comment>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>Select something in a table or on the map, and choose Find Usages.</source>
        <translation>在表格或地图中选择一项，然后选择“查找引用”。</translation>
    </message>
    <message>
        <source>%1 (%2 changes, to %3 at %4)</source>
        <translation>%1（变化 %2 次，%4 时为 %3）</translation>
    </message>
    <message>
        <source>%1 (%2 times, until %3)</source>
        <translation>%1（%2 次，直到 %3）</translation>
    </message>
    <message>
        <source>Set a Switch…</source>
        <translation>设置开关…</translation>
    </message>
    <message>
        <source>Take Control of a Player…</source>
        <translation>控制玩家…</translation>
    </message>
    <message>
        <source>Patrol to here and back</source>
        <translation>巡逻到此处并返回</translation>
    </message>
    <message>
        <source>Patrol To…</source>
        <translation>巡逻到…</translation>
    </message>
    <message>
        <source>Select Same %1</source>
        <translation>选择同一%1的对象</translation>
    </message>
    <message>
        <source>Owner of objects to select</source>
        <translation>要选择的对象的所有者</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改%1</translation>
    </message>
    <message>
        <source>Change &amp;%1…</source>
        <translation>更改%1(&amp;T)…</translation>
    </message>
    <message>
        <source>Text colour</source>
        <translation>文字颜色</translation>
    </message>
    <message>
        <source>%1 is won</source>
        <translation>%1 获胜</translation>
    </message>
    <message>
        <source>in %1, %2</source>
        <translation>在 %1 中，%2</translation>
    </message>
    <message>
        <source>with seed %1, %2</source>
        <translation>种子为 %1 时，%2</translation>
    </message>
    <message>
        <source>under each of %2 seeds, %1</source>
        <translation>在全部 %2 个种子下，%1</translation>
    </message>
    <message>
        <source>under at least %2 of %3 seeds, %1</source>
        <translation>在 %3 个种子中的至少 %2 个下，%1</translation>
    </message>
    <message>
        <source>that was so for %1 of %2</source>
        <translation>%2 个中有 %1 个如此</translation>
    </message>
    <message>
        <source>the others lost an earlier mission</source>
        <translation>其余种子未能赢得之前的任务</translation>
    </message>
    <message>
        <source>Where units travel</source>
        <translation>单位行经之处</translation>
    </message>
    <message>
        <source>Where units die</source>
        <translation>单位阵亡之处</translation>
    </message>
    <message>
        <source>Where units jam</source>
        <translation>单位堵塞之处</translation>
    </message>
    <message>
        <source>%1 passes per run</source>
        <translation>每局经过 %1 次</translation>
    </message>
    <message>
        <source>%1 dead per run</source>
        <translation>每局阵亡 %1 个</translation>
    </message>
    <message>
        <source>%1 s of waiting per run</source>
        <translation>每局等待 %1 秒</translation>
    </message>
    <message>
        <source>One wins the mission, and the other loses it.</source>
        <translation>一个使任务胜利，另一个使任务失败。</translation>
    </message>
    <message>
        <source>%1 acts on %2.</source>
        <translation>%1 作用于 %2。</translation>
    </message>
    <message>
        <source>Both act on %1.</source>
        <translation>两者都作用于 %1。</translation>
    </message>
    <message>
        <source>%1 bears on %2 through %3.</source>
        <translation>%1 通过 %3 影响 %2。</translation>
    </message>
    <message>
        <source>%1: %2 of %3 runs, %4</source>
        <translation>%1：%3 局中有 %2 局，%4</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>上次</translation>
    </message>
    <message>
        <source>%1 is ahead</source>
        <translation>%1 领先</translation>
    </message>
    <message>
        <source>%1: on average %2 at first and %3 at the end; %4 at most</source>
        <translation>%1：平均起初 %2，结束时 %3；最多 %4</translation>
    </message>
    <message>
        <source>%1: %2 in this run, and %3 on average</source>
        <translation>%1：本局 %2，平均 %3</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>资金</translation>
    </message>
    <message>
        <source>Army, by its cost</source>
        <translation>兵力（按造价）</translation>
    </message>
    <message>
        <source>Army, in units</source>
        <translation>兵力（按单位数）</translation>
    </message>
    <message>
        <source>Heat Maps</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>%1 of %2 runs</source>
        <translation>已完成 %1/%2 局</translation>
    </message>
    <message>
        <source>%1 of %2 runs: %3 won, %4 lost</source>
        <translation>已完成 %1/%2 局：%3 胜，%4 负</translation>
    </message>
    <message>
        <source>Trials of %1</source>
        <translation>%1 的批量试玩</translation>
    </message>
    <message>
        <source>Seed %1 at %2</source>
        <translation>种子 %1 的 %2</translation>
    </message>
    <message>
        <source>Before: %1</source>
        <translation>上次：%1</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>胜利</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未结束</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>卡住</translation>
    </message>
    <message>
        <source>Not stuck</source>
        <translation>未卡住</translation>
    </message>
    <message>
        <source>Crashes</source>
        <translation>崩溃</translation>
    </message>
    <message>
        <source>No crash</source>
        <translation>未崩溃</translation>
    </message>
    <message>
        <source>Runs with that</source>
        <translation>出现此情况的对局</translation>
    </message>
    <message>
        <source>Runs without</source>
        <translation>未出现的对局</translation>
    </message>
    <message>
        <source>%1 first</source>
        <translation>%1 在先</translation>
    </message>
    <message>
        <source>, of which %1 are won</source>
        <translation>，其中 %1 获胜</translation>
    </message>
    <message>
        <source>Fires</source>
        <translation>触发</translation>
    </message>
    <message>
        <source>Not achieved</source>
        <translation>未达成</translation>
    </message>
    <message>
        <source>The run ends first</source>
        <translation>对局先已结束</translation>
    </message>
    <message>
        <source>Does not fire</source>
        <translation>未触发</translation>
    </message>
    <message>
        <source>%1 and %2 fire in either order.</source>
        <translation>%1 和 %2 的触发顺序不固定。</translation>
    </message>
    <message>
        <source>Runs that would crash the game</source>
        <translation>会使游戏崩溃的对局</translation>
    </message>
    <message>
        <source>Teams that get stuck</source>
        <translation>卡住的小队</translation>
    </message>
    <message>
        <source>Races</source>
        <translation>竞态</translation>
    </message>
    <message>
        <source>Races between triggers that share nothing</source>
        <translation>互不相关的触发器之间的竞态</translation>
    </message>
    <message>
        <source>No race, no trigger that fires in only some runs, no stuck team and no crash.</source>
        <translation>没有竞态，没有只在部分对局中触发的触发器，没有卡住的小队，也没有崩溃。</translation>
    </message>
    <message>
        <source>The player&apos;s commands</source>
        <translation>玩家的命令</translation>
    </message>
    <message>
        <source>But these runs could have missed it.</source>
        <translation>但这些对局也可能只是没有遇到。</translation>
    </message>
    <message>
        <source>Gone since the last report</source>
        <translation>上次报告之后已消失</translation>
    </message>
    <message>
        <source>The outcome goes with the order.</source>
        <translation>胜负与顺序相关。</translation>
    </message>
    <message>
        <source>There are %1 races in all.</source>
        <translation>共有 %1 个竞态。</translation>
    </message>
    <message>
        <source>Races were sought among the first %1 triggers to fire.</source>
        <translation>只在最先触发的 %1 个触发器中查找了竞态。</translation>
    </message>
    <message>
        <source>Triggers that fire in only some runs</source>
        <translation>只在部分对局中触发的触发器</translation>
    </message>
    <message>
        <source>The hottest cells</source>
        <translation>最热的格子</translation>
    </message>
    <message>
        <source>%1: %2, with %3.</source>
        <translation>%1：%2，%3。</translation>
    </message>
    <message>
        <source>Notes from play</source>
        <translation>试玩中的提示</translation>
    </message>
    <message>
        <source>In %1 of %2 runs: %3</source>
        <translation>%2 局中有 %1 局：%3</translation>
    </message>
    <message>
        <source>Crashes: %1</source>
        <translation>崩溃：%1</translation>
    </message>
    <message>
        <source>Stuck teams: %1</source>
        <translation>卡住的小队：%1</translation>
    </message>
    <message>
        <source>Races: %1</source>
        <translation>竞态：%1</translation>
    </message>
    <message>
        <source>Triggers that fire in only some runs: %1</source>
        <translation>只在部分对局中触发的触发器：%1</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>领先</translation>
    </message>
    <message>
        <source>No leader</source>
        <translation>无人领先</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>落后</translation>
    </message>
    <message>
        <source>%1 is ahead in %2 runs and behind in %3. An even share would be %4.</source>
        <translation>%1 在 %2 局中领先，在 %3 局中落后。均势时领先的比例应为 %4。</translation>
    </message>
    <message>
        <source>It takes two sides to compare the starts.</source>
        <translation>至少要有两方才能比较起点。</translation>
    </message>
    <message>
        <source>The verdict comes when all runs are done.</source>
        <translation>全部对局结束后给出结论。</translation>
    </message>
    <message>
        <source>No start is ever ahead. Longer runs may tell them apart.</source>
        <translation>没有起点领先过。延长对局也许能分出高下。</translation>
    </message>
    <message>
        <source>The map is unfair.</source>
        <translation>这张地图不公平。</translation>
    </message>
    <message>
        <source>But the starts have different countries, so that says nothing about the map.</source>
        <translation>但各起点的国家不同，所以不能据此评判地图。</translation>
    </message>
    <message>
        <source>A start may be favoured. Try more runs to be sure.</source>
        <translation>可能有起点占优。请增加局数以确认。</translation>
    </message>
    <message>
        <source>Too few runs have a leader to tell. Try more runs, or longer ones.</source>
        <translation>有一方领先的对局太少，无法判断。请增加局数或延长对局。</translation>
    </message>
    <message>
        <source>These runs do not show that any start is favoured.</source>
        <translation>这些对局未显示任何起点占优。</translation>
    </message>
    <message>
        <source>Ahead in buildings at the end</source>
        <translation>结束时建筑数领先</translation>
    </message>
    <message>
        <source>Wins by start</source>
        <translation>各起点的胜负</translation>
    </message>
    <message>
        <source>No start won: every run is unfinished.</source>
        <translation>没有起点获胜：所有对局都未结束。</translation>
    </message>
    <message>
        <source>Wins of the first player</source>
        <translation>第一位玩家的胜负</translation>
    </message>
    <message>
        <source>This does not compare the starts: let the computer play them all, with --computers or in Run Trials. Here the game draws the starts, and makes up those that the map lacks.</source>
        <translation>这并不能比较起点：请用 --computers 或在“批量试玩”中让电脑操作所有起点。这里的起点由游戏抽取，地图缺少的起点由游戏随机补足。</translation>
    </message>
    <message>
        <source>When the runs end</source>
        <translation>对局何时结束</translation>
    </message>
    <message>
        <source>Ahead by country</source>
        <translation>各国家的领先情况</translation>
    </message>
    <message>
        <source>Wins went from %1 to %2, which is more than chance explains.</source>
        <translation>胜率从 %1 变为 %2，超出了偶然的范围。</translation>
    </message>
    <message>
        <source>Wins went from %1 to %2, which could be chance.</source>
        <translation>胜率从 %1 变为 %2，可能只是偶然。</translation>
    </message>
    <message>
        <source>Chance changed neither the outcome nor the time of any trigger.</source>
        <translation>随机因素既未改变胜负，也未改变任何触发器的时间。</translation>
    </message>
    <message>
        <source>Every run, by seed</source>
        <translation>每一局（按种子排列）</translation>
    </message>
    <message>
        <source>A bracket under a bar is a 95% confidence interval.</source>
        <translation>横条下方的括线是 95% 置信区间。</translation>
    </message>
    <message>
        <source>The triangle marks an even share. A run has the colour of the start that is ahead, and a dot if that start won.</source>
        <translation>三角形标出均势的比例。每局用领先起点的颜色表示，该起点获胜则带圆点。</translation>
    </message>
    <message>
        <source>The last report shows only where it differs.</source>
        <translation>上次报告只在有差异之处显示。</translation>
    </message>
    <message>
        <source>The player follows the input script %1.</source>
        <translation>玩家按输入脚本 %1 行动。</translation>
    </message>
    <message>
        <source>The player repeats the commands of the last run.</source>
        <translation>玩家重复上次试玩的命令。</translation>
    </message>
    <message>
        <source>The player is idle.</source>
        <translation>玩家不作任何操作。</translation>
    </message>
    <message>
        <source>The game&apos;s computer plays every start.</source>
        <translation>每个起点都由游戏的电脑操作。</translation>
    </message>
    <message>
        <source>The game&apos;s computer plays the player.</source>
        <translation>玩家一方由游戏的电脑操作。</translation>
    </message>
    <message>
        <source>Countries rotate among the starts.</source>
        <translation>国家在各起点之间轮换。</translation>
    </message>
    <message>
        <source>Countries are fixed.</source>
        <translation>国家固定不变。</translation>
    </message>
    <message>
        <source>The commands of %1 are given too.</source>
        <translation>同时还会执行 %1 中的命令。</translation>
    </message>
    <message>
        <source>A computer&apos;s win rate is not a person&apos;s.</source>
        <translation>电脑的胜率不等于真人的胜率。</translation>
    </message>
    <message>
        <source>There are no triggers.</source>
        <translation>没有触发器。</translation>
    </message>
    <message>
        <source>In how many runs each fired, and when it first did. The box holds the middle half of the runs, the line in it is the median, and dots are outliers. Amber fires in only some runs, and ★ is an objective.</source>
        <translation>各触发器在多少局中触发，以及首次触发的时间。方框包含居中的一半对局，框中的线是中位数，圆点是离群值。琥珀色表示只在部分对局中触发，★ 表示任务目标。</translation>
    </message>
    <message>
        <source>No house has money or an army.</source>
        <translation>没有作战方拥有资金或兵力。</translation>
    </message>
    <message>
        <source>A line is the mean of the runs that lasted so long, and its band reaches from the least to the most.</source>
        <translation>曲线是持续到该时刻的各局的平均值，色带从最小值到最大值。</translation>
    </message>
    <message>
        <source>Dashed lines are those of the last report.</source>
        <translation>虚线来自上次报告。</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>胜负</translation>
    </message>
    <message>
        <source>Races and Jams</source>
        <translation>竞态与堵塞</translation>
    </message>
    <message>
        <source>Money and Army</source>
        <translation>资金与兵力</translation>
    </message>
    <message>
        <source>Stopped after %1 of %2 runs.</source>
        <translation>在完成 %1/%2 局后停止。</translation>
    </message>
    <message>
        <source>Seed %1, for up to %2.</source>
        <translation>种子 %1，最长 %2。</translation>
    </message>
    <message>
        <source>Seeds %1 to %2, each for up to %3.</source>
        <translation>种子 %1 到 %2，每局最长 %3。</translation>
    </message>
    <message>
        <source>The last report was played in another way. %1</source>
        <translation>上次报告的试玩方式不同。%1</translation>
    </message>
    <message>
        <source>median %1, from %2 to %3</source>
        <translation>中位数 %1，从 %2 到 %3</translation>
    </message>
    <message>
        <source>Failed in %1</source>
        <translation>%1 局中失败</translation>
    </message>
    <message>
        <source>Some of the commands do nothing.</source>
        <translation>有些命令没有效果。</translation>
    </message>
    <message>
        <source>The first is “%1”. %2</source>
        <translation>第一条是“%1”。%2</translation>
    </message>
    <message>
        <source>Team %1 gets stuck.</source>
        <translation>小队 %1 卡住了。</translation>
    </message>
    <message>
        <source>It gets no farther than %1 on its step “%2”.</source>
        <translation>它在“%2”这一步只走到%1。</translation>
    </message>
    <message>
        <source>It cannot gather, and waits at %1.</source>
        <translation>它无法集合，停在%1。</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 已损坏。</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>缺少 %1。</translation>
    </message>
    <message>
        <source>The fog no longer fits the map.</source>
        <translation>迷雾与地图不再匹配。</translation>
    </message>
    <message>
        <source>The map’s fog was made for another size, so it is unexplored throughout.</source>
        <translation>地图的迷雾是按另一尺寸制作的，因此整张地图都变为未探索。</translation>
    </message>
    <message>
        <source>Sortie simulates no computer player for this game.</source>
        <translation>Sortie 不模拟这个游戏的电脑玩家。</translation>
    </message>
    <message>
        <source>“after” leads in a circle.</source>
        <translation>“after”形成了循环。</translation>
    </message>
    <message>
        <source>The campaign is over before this test.</source>
        <translation>战役在这个测试之前已经结束。</translation>
    </message>
    <message>
        <source>Here the campaign needs a test of %1.</source>
        <translation>战役在这里需要 %1 的测试。</translation>
    </message>
    <message>
        <source>A test of one mission is needed here, and this is of a campaign.</source>
        <translation>这里需要单个任务的测试，而这是战役的测试。</translation>
    </message>
    <message>
        <source>“at-least” takes a number of seeds, such as 18, or 1% to 100%.</source>
        <translation>“at-least”需要种子的个数（如 18），或 1% 到 100%。</translation>
    </message>
    <message>
        <source>“at-least” cannot be more than “seeds”, which is %1.</source>
        <translation>“at-least”不能大于“seeds”（%1）。</translation>
    </message>
    <message>
        <source>“%1” is no unit or building of this game.</source>
        <translation>“%1”不是这个游戏的单位或建筑。</translation>
    </message>
    <message>
        <source>This mission does not inherit objects: see its setting “to-inherit”.</source>
        <translation>这个任务不继承对象：请查看它的“to-inherit”设置。</translation>
    </message>
    <message>
        <source>This cell lies outside the map.</source>
        <translation>这个格子在地图之外。</translation>
    </message>
    <message>
        <source>With “after”, the earlier test decides what is carried.</source>
        <translation>使用“after”时，继承的内容由之前的测试决定。</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>批量试玩</translation>
    </message>
    <message>
        <source>Let the game&apos;s computer play the player, and every start.</source>
        <translation>让游戏的电脑操作玩家一方和每个起点。</translation>
    </message>
    <message>
        <source>--difficulty: this game has no difficulties to compare.</source>
        <translation>--difficulty：这个游戏没有可比较的难度。</translation>
    </message>
    <message>
        <source>The last seed would be above %1.</source>
        <translation>最后一个种子会超过 %1。</translation>
    </message>
    <message>
        <source>--html: “%1” is an input of this trial.</source>
        <translation>--html：“%1”是这次批量试玩的输入文件。</translation>
    </message>
    <message>
        <source>--html takes a file in a folder that exists, not “%1”.</source>
        <translation>--html 需要已有文件夹中的一个文件，而不是“%1”。</translation>
    </message>
    <message>
        <source>How many seeds to play; 100 unless told.</source>
        <translation>试玩多少个种子；默认为 100。</translation>
    </message>
    <message>
        <source>The first seed; 1 unless told.</source>
        <translation>第一个种子；默认为 1。</translation>
    </message>
    <message>
        <source>Play frames 0 to N-1. Unless told, 30 minutes, or 45 for computers on a skirmish map.</source>
        <translation>运行第 0 到 N-1 帧。默认为 30 分钟，电脑在遭遇战地图上对战时为 45 分钟。</translation>
    </message>
    <message>
        <source>easy, normal, hard or all; normal unless told.</source>
        <translation>easy、normal、hard 或 all；默认为 normal。</translation>
    </message>
    <message>
        <source>Print the figures as JSON.</source>
        <translation>以 JSON 输出数据。</translation>
    </message>
    <message>
        <source>Also write the report as one page, with its pictures.</source>
        <translation>同时把报告连同图表写成一个网页。</translation>
    </message>
    <message>
        <source>How many runs to play at once; one for each core unless told.</source>
        <translation>同时运行多少局；默认每个核心一局。</translation>
    </message>
    <message>
        <source>Play many seeds and report how they differ.</source>
        <translation>试玩多个种子并报告其差异。</translation>
    </message>
    <message>
        <source>The game’s tileset lacks some of the map’s tiles, such as Remastered’s ramps.</source>
        <translation>游戏的地形集缺少地图中的部分图块，例如重制版的坡道。</translation>
    </message>
    <message>
        <source>With a folder of StarCraft 1.16.1, or of files extracted from Remastered, Sortie draws the game’s own tiles and units.</source>
        <translation>指定星际争霸 1.16.1 的文件夹，或从重制版提取的文件所在的文件夹后，Sortie 会使用游戏自己的图块和单位图像。</translation>
    </message>
    <message>
        <source>This folder has neither StarDat.mpq nor a folder called tileset.</source>
        <translation>此文件夹中既没有 StarDat.mpq，也没有名为 tileset 的文件夹。</translation>
    </message>
    <message>
        <source>Tilesets found: %1 of %2.</source>
        <translation>找到的地形集：%1 个，共 %2 个。</translation>
    </message>
    <message>
        <source>StarCraft folder</source>
        <translation>星际争霸文件夹</translation>
    </message>
    <message>
        <source>StarCraft terrain</source>
        <translation>星际争霸地形</translation>
    </message>
    <message>
        <source>Remove doodads</source>
        <translation>移除装饰物</translation>
    </message>
    <message>
        <source>Place a doodad</source>
        <translation>放置装饰物</translation>
    </message>
    <message>
        <source>Place the doodad</source>
        <translation>放置此装饰物</translation>
    </message>
    <message>
        <source>Choose a ramp or a doodad in the palette first</source>
        <translation>请先在素材面板中选择坡道或装饰物</translation>
    </message>
    <message>
        <source>Shift: place it on any ground.</source>
        <translation>Shift：放在任意地面上。</translation>
    </message>
    <message>
        <source>Needs open %1</source>
        <translation>需要空旷的%1</translation>
    </message>
    <message>
        <source>Needs a straight %1 edge that faces its way</source>
        <translation>需要朝向相符且笔直的“%1”边缘</translation>
    </message>
    <message>
        <source>Ramps and Doodads</source>
        <translation>坡道与装饰物</translation>
    </message>
    <message>
        <source>Paint fog</source>
        <translation>绘制迷雾</translation>
    </message>
    <message>
        <source>Mark as explored</source>
        <translation>标为已探索</translation>
    </message>
    <message>
        <source>Mark as unexplored</source>
        <translation>标为未探索</translation>
    </message>
    <message>
        <source>Shift: a rectangle. [ and ]: brush size.</source>
        <translation>Shift：矩形。[ 和 ]：画笔大小。</translation>
    </message>
    <message>
        <source>Fog of</source>
        <translation>迷雾所属</translation>
    </message>
    <message>
        <source>Fog of War</source>
        <translation>战争迷雾</translation>
    </message>
    <message>
        <source>Remove a sprite</source>
        <translation>移除精灵</translation>
    </message>
    <message>
        <source>Place a sprite</source>
        <translation>放置精灵</translation>
    </message>
    <message>
        <source>Place or move a sprite</source>
        <translation>放置或移动精灵</translation>
    </message>
    <message>
        <source>Shift: place it on another.</source>
        <translation>Shift：叠放在另一个上。</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>停用</translation>
    </message>
    <message>
        <source>A door starts open, and a trap switched off</source>
        <translation>门在开始时敞开，陷阱在开始时关闭</translation>
    </message>
    <message>
        <source>unit %1</source>
        <translation>单位 %1</translation>
    </message>
    <message>
        <source>picture %1</source>
        <translation>图像 %1</translation>
    </message>
    <message>
        <source>Choose a sprite</source>
        <translation>选择精灵</translation>
    </message>
    <message>
        <source>Move a sprite</source>
        <translation>移动精灵</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>精灵</translation>
    </message>
    <message>
        <source>Paint %1</source>
        <translation>绘制%1</translation>
    </message>
    <message>
        <source>Choose a terrain in the palette first</source>
        <translation>请先在素材面板中选择地形</translation>
    </message>
    <message>
        <source>Take the terrain</source>
        <translation>拾取地形</translation>
    </message>
    <message>
        <source>Paint terrain</source>
        <translation>绘制地形</translation>
    </message>
    <message>
        <source>Isometric Brush</source>
        <translation>等距画笔</translation>
    </message>
    <message>
        <source>Walkability</source>
        <translation>可行走区域</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>坡道</translation>
    </message>
    <message>
        <source>Heights</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Sight and Cover</source>
        <translation>视野与掩护</translation>
    </message>
    <message>
        <source>Blocks sight</source>
        <translation>阻挡视野</translation>
    </message>
    <message>
        <source>Gives cover</source>
        <translation>提供掩护</translation>
    </message>
    <message>
        <source>Hidden from below</source>
        <translation>低处看不见</translation>
    </message>
    <message>
        <source>Buildability</source>
        <translation>可建造区域</translation>
    </message>
    <message>
        <source>Unbuildable</source>
        <translation>不可建造</translation>
    </message>
    <message>
        <source>Ramps of Remastered</source>
        <translation>重制版坡道</translation>
    </message>
    <message>
        <source>Ramps and bridges</source>
        <translation>坡道与桥梁</translation>
    </message>
    <message>
        <source>Doodads: %1</source>
        <translation>装饰物：%1</translation>
    </message>
    <message>
        <source>Bridge %1</source>
        <translation>桥梁 %1</translation>
    </message>
    <message>
        <source>Doodad %1</source>
        <translation>装饰物 %1</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>图块 %1</translation>
    </message>
    <message>
        <source>Isometric terrain</source>
        <translation>等距地形</translation>
    </message>
    <message>
        <source>Square tiles</source>
        <translation>方形图块</translation>
    </message>
    <message>
        <source>Resize Map</source>
        <translation>调整地图大小</translation>
    </message>
    <message>
        <source>New ground</source>
        <translation>新增地面</translation>
    </message>
    <message>
        <source>Tiles, with their doodads, sprites and fog: %1</source>
        <translation>图块及其装饰物、精灵和迷雾：%1</translation>
    </message>
    <message>
        <source>Resize the map</source>
        <translation>调整地图大小</translation>
    </message>
    <message>
        <source>Rebuild the isometric data</source>
        <translation>重建等距数据</translation>
    </message>
    <message>
        <source>The isometric data already agrees with the tiles.</source>
        <translation>等距数据已与图块一致。</translation>
    </message>
    <message>
        <source>The isometric data now agrees with the tiles. No tile has changed.</source>
        <translation>等距数据现已与图块一致。图块没有任何改动。</translation>
    </message>
    <message>
        <source>&amp;Resize Map…</source>
        <translation>调整地图大小(&amp;R)…</translation>
    </message>
    <message>
        <source>Rebuild &amp;Isometric Data</source>
        <translation>重建等距数据(&amp;I)</translation>
    </message>
    <message>
        <source>First firings in the trial, before your edits</source>
        <translation>批量试玩中的首次触发（编辑之前）</translation>
    </message>
    <message>
        <source>First firings in the trial</source>
        <translation>批量试玩中的首次触发</translation>
    </message>
    <message>
        <source>The test does not win an earlier mission.</source>
        <translation>测试未能赢得之前的任务。</translation>
    </message>
    <message>
        <source>Playing the earlier missions</source>
        <translation>正在运行之前的任务</translation>
    </message>
    <message>
        <source>%1: click to play it</source>
        <translation>%1：点击即可试玩</translation>
    </message>
    <message>
        <source>Nowhere in these runs</source>
        <translation>这些对局中没有发生</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>最高%1</translation>
    </message>
    <message>
        <source>%1, on the other report&apos;s scale</source>
        <translation>%1（按另一份报告的色阶）</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Click to see it</source>
        <translation>点击查看</translation>
    </message>
    <message>
        <source>Run Trials</source>
        <translation>批量试玩</translation>
    </message>
    <message>
        <source>Runs on each difficulty</source>
        <translation>每种难度的局数</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>Minutes at most</source>
        <translation>最长分钟数</translation>
    </message>
    <message>
        <source>The player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Is idle</source>
        <translation>不作任何操作</translation>
    </message>
    <message>
        <source>Repeats the commands of the last run</source>
        <translation>重复上次试玩的命令</translation>
    </message>
    <message>
        <source>Follows %1</source>
        <translation>按 %1 行动</translation>
    </message>
    <message>
        <source>Follows an input script or a test…</source>
        <translation>按输入脚本或测试行动…</translation>
    </message>
    <message>
        <source>Is the game&apos;s computer</source>
        <translation>由游戏的电脑操作</translation>
    </message>
    <message>
        <source>All three</source>
        <translation>全部三种</translation>
    </message>
    <message>
        <source>A computer plays every start. Countries rotate among them, unless Play &gt; Play Options fixes them.</source>
        <translation>每个起点都由电脑操作。国家在起点之间轮换，除非在“试玩 &gt; 试玩选项”中固定。</translation>
    </message>
    <message>
        <source>It builds and attacks as in a skirmish, and knows nothing of the mission&apos;s objectives.</source>
        <translation>它像在遭遇战中一样建造和进攻，并不知道任务目标。</translation>
    </message>
    <message>
        <source>That tries waves, convoys and timers. To try a way of winning, play it once first.</source>
        <translation>这可以检验攻击波、车队和计时器。要检验一种取胜方法，请先亲自试玩一次。</translation>
    </message>
    <message>
        <source>The same commands are given under every seed, whatever happens.</source>
        <translation>无论发生什么，每个种子下都发出相同的命令。</translation>
    </message>
    <message>
        <source>Input scripts and tests (*.input *.test.yaml);;All files (*)</source>
        <translation>输入脚本和测试 (*.input *.test.yaml);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Buildings: %1</source>
        <translation>建筑数：%1</translation>
    </message>
    <message>
        <source>Running trials</source>
        <translation>正在批量试玩</translation>
    </message>
    <message>
        <source>Trial: seed %1</source>
        <translation>批量试玩：种子 %1</translation>
    </message>
    <message>
        <source>edited since</source>
        <translation>此后已编辑</translation>
    </message>
    <message>
        <source>The difficulty that the pages and the heat map show</source>
        <translation>各页和热力图所显示的难度</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>Shown on the map while you edit</source>
        <translation>编辑时显示在地图上</translation>
    </message>
    <message>
        <source>Shows the report from before your edits beside this one</source>
        <translation>把编辑之前的报告与本次并列显示</translation>
    </message>
    <message>
        <source>Run Trials…</source>
        <translation>批量试玩…</translation>
    </message>
    <message>
        <source>Exporting the report</source>
        <translation>正在导出报告</translation>
    </message>
    <message>
        <source>The report is in %1.</source>
        <translation>报告已写入 %1。</translation>
    </message>
    <message>
        <source>Run Again</source>
        <translation>再次运行</translation>
    </message>
    <message>
        <source>Run…</source>
        <translation>运行…</translation>
    </message>
    <message>
        <source>No heat map</source>
        <translation>不显示热力图</translation>
    </message>
    <message>
        <source>The scenario has changed. Run again to see the new report beside this one.</source>
        <translation>场景已更改。再次运行即可把新报告与本次并列比较。</translation>
    </message>
    <message>
        <source>A trial plays the scenario under many seeds. It shows how often it is won, when each trigger fires, what races or jams, and whether a start is favoured.</source>
        <translation>批量试玩用许多种子运行场景，显示胜率、各触发器何时触发、哪里有竞态或堵塞，以及是否有起点占优。</translation>
    </message>
    <message>
        <source>Export the Trial Report…</source>
        <translation>导出批量试玩报告…</translation>
    </message>
    <message>
        <source>Beside the last report</source>
        <translation>与上次报告并列</translation>
    </message>
    <message>
        <source>Run the Trials Again</source>
        <translation>再次批量试玩</translation>
    </message>
    <message>
        <source>Brightest at %1, with %2.</source>
        <translation>最亮处是%1，%2。</translation>
    </message>
    <message>
        <source>Export the Trial Report</source>
        <translation>导出批量试玩报告</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>网页</translation>
    </message>
    <message>
        <source>Dirt</source>
        <comment>terrain</comment>
        <translation>泥土</translation>
    </message>
    <message>
        <source>Mud</source>
        <comment>terrain</comment>
        <translation>泥地</translation>
    </message>
    <message>
        <source>High Dirt</source>
        <comment>terrain</comment>
        <translation>高地泥土</translation>
    </message>
    <message>
        <source>Water</source>
        <comment>terrain</comment>
        <translation>水域</translation>
    </message>
    <message>
        <source>Grass</source>
        <comment>terrain</comment>
        <translation>草地</translation>
    </message>
    <message>
        <source>High Grass</source>
        <comment>terrain</comment>
        <translation>高地草地</translation>
    </message>
    <message>
        <source>Structure</source>
        <comment>terrain</comment>
        <translation>建筑平台</translation>
    </message>
    <message>
        <source>Asphalt</source>
        <comment>terrain</comment>
        <translation>沥青</translation>
    </message>
    <message>
        <source>Rocky Ground</source>
        <comment>terrain</comment>
        <translation>岩石地</translation>
    </message>
    <message>
        <source>Structure Wall</source>
        <comment>terrain</comment>
        <translation>建筑平台墙</translation>
    </message>
    <message>
        <source>Cliff</source>
        <comment>terrain</comment>
        <translation>悬崖</translation>
    </message>
    <message>
        <source>Coastal Cliff</source>
        <comment>terrain</comment>
        <translation>岸边悬崖</translation>
    </message>
    <message>
        <source>Bridges</source>
        <comment>terrain</comment>
        <translation>桥梁</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>terrain</comment>
        <translation>太空</translation>
    </message>
    <message>
        <source>Low Platform</source>
        <comment>terrain</comment>
        <translation>低平台</translation>
    </message>
    <message>
        <source>Rusty Pit</source>
        <comment>terrain</comment>
        <translation>锈蚀坑</translation>
    </message>
    <message>
        <source>Platform</source>
        <comment>terrain</comment>
        <translation>平台</translation>
    </message>
    <message>
        <source>Dark Platform</source>
        <comment>terrain</comment>
        <translation>暗色平台</translation>
    </message>
    <message>
        <source>Plating</source>
        <comment>terrain</comment>
        <translation>金属板</translation>
    </message>
    <message>
        <source>Solar Array</source>
        <comment>terrain</comment>
        <translation>太阳能板</translation>
    </message>
    <message>
        <source>High Platform</source>
        <comment>terrain</comment>
        <translation>高平台</translation>
    </message>
    <message>
        <source>High Plating</source>
        <comment>terrain</comment>
        <translation>高地金属板</translation>
    </message>
    <message>
        <source>Elevated Catwalk</source>
        <comment>terrain</comment>
        <translation>高架通道</translation>
    </message>
    <message>
        <source>Platform Wall</source>
        <comment>terrain</comment>
        <translation>平台墙</translation>
    </message>
    <message>
        <source>Low Platform Wall</source>
        <comment>terrain</comment>
        <translation>低平台墙</translation>
    </message>
    <message>
        <source>Rusty Pit Wall</source>
        <comment>terrain</comment>
        <translation>锈蚀坑壁</translation>
    </message>
    <message>
        <source>Elevated Catwalk Ramps</source>
        <comment>terrain</comment>
        <translation>高架通道坡道</translation>
    </message>
    <message>
        <source>Substructure</source>
        <comment>terrain</comment>
        <translation>下层结构</translation>
    </message>
    <message>
        <source>Floor</source>
        <comment>terrain</comment>
        <translation>地板</translation>
    </message>
    <message>
        <source>Roof</source>
        <comment>terrain</comment>
        <translation>屋顶</translation>
    </message>
    <message>
        <source>Substructure Plating</source>
        <comment>terrain</comment>
        <translation>下层金属板</translation>
    </message>
    <message>
        <source>Substructure Panels</source>
        <comment>terrain</comment>
        <translation>下层面板</translation>
    </message>
    <message>
        <source>Bottomless Pit</source>
        <comment>terrain</comment>
        <translation>无底深渊</translation>
    </message>
    <message>
        <source>Wall</source>
        <comment>terrain</comment>
        <translation>墙</translation>
    </message>
    <message>
        <source>Substructure Wall</source>
        <comment>terrain</comment>
        <translation>下层墙</translation>
    </message>
    <message>
        <source>Magma</source>
        <comment>terrain</comment>
        <translation>岩浆</translation>
    </message>
    <message>
        <source>Lava</source>
        <comment>terrain</comment>
        <translation>熔岩</translation>
    </message>
    <message>
        <source>Shale</source>
        <comment>terrain</comment>
        <translation>页岩</translation>
    </message>
    <message>
        <source>Broken Rock</source>
        <comment>terrain</comment>
        <translation>碎岩</translation>
    </message>
    <message>
        <source>High Lava</source>
        <comment>terrain</comment>
        <translation>高地熔岩</translation>
    </message>
    <message>
        <source>High Shale</source>
        <comment>terrain</comment>
        <translation>高地页岩</translation>
    </message>
    <message>
        <source>Jungle</source>
        <comment>terrain</comment>
        <translation>丛林</translation>
    </message>
    <message>
        <source>Ruins</source>
        <comment>terrain</comment>
        <translation>废墟</translation>
    </message>
    <message>
        <source>Raised Jungle</source>
        <comment>terrain</comment>
        <translation>隆起丛林</translation>
    </message>
    <message>
        <source>Temple</source>
        <comment>terrain</comment>
        <translation>神殿</translation>
    </message>
    <message>
        <source>High Jungle</source>
        <comment>terrain</comment>
        <translation>高地丛林</translation>
    </message>
    <message>
        <source>High Ruins</source>
        <comment>terrain</comment>
        <translation>高地废墟</translation>
    </message>
    <message>
        <source>High Raised Jungle</source>
        <comment>terrain</comment>
        <translation>高地隆起丛林</translation>
    </message>
    <message>
        <source>High Temple</source>
        <comment>terrain</comment>
        <translation>高地神殿</translation>
    </message>
    <message>
        <source>Temple Wall</source>
        <comment>terrain</comment>
        <translation>神殿墙</translation>
    </message>
    <message>
        <source>High Temple Wall</source>
        <comment>terrain</comment>
        <translation>高地神殿墙</translation>
    </message>
    <message>
        <source>Tar</source>
        <comment>terrain</comment>
        <translation>焦油</translation>
    </message>
    <message>
        <source>Dried Mud</source>
        <comment>terrain</comment>
        <translation>干泥地</translation>
    </message>
    <message>
        <source>Sand Dunes</source>
        <comment>terrain</comment>
        <translation>沙丘</translation>
    </message>
    <message>
        <source>Crags</source>
        <comment>terrain</comment>
        <translation>峭岩</translation>
    </message>
    <message>
        <source>Sandy Sunken Pit</source>
        <comment>terrain</comment>
        <translation>沙坑</translation>
    </message>
    <message>
        <source>Compound</source>
        <comment>terrain</comment>
        <translation>基地平台</translation>
    </message>
    <message>
        <source>High Sand Dunes</source>
        <comment>terrain</comment>
        <translation>高地沙丘</translation>
    </message>
    <message>
        <source>High Crags</source>
        <comment>terrain</comment>
        <translation>高地峭岩</translation>
    </message>
    <message>
        <source>High Sandy Sunken Pit</source>
        <comment>terrain</comment>
        <translation>高地沙坑</translation>
    </message>
    <message>
        <source>High Compound</source>
        <comment>terrain</comment>
        <translation>高地基地平台</translation>
    </message>
    <message>
        <source>Tar Cliff</source>
        <comment>terrain</comment>
        <translation>焦油悬崖</translation>
    </message>
    <message>
        <source>Ice</source>
        <comment>terrain</comment>
        <translation>冰面</translation>
    </message>
    <message>
        <source>Snow</source>
        <comment>terrain</comment>
        <translation>雪地</translation>
    </message>
    <message>
        <source>Moguls</source>
        <comment>terrain</comment>
        <translation>雪丘</translation>
    </message>
    <message>
        <source>Rocky Snow</source>
        <comment>terrain</comment>
        <translation>岩石雪地</translation>
    </message>
    <message>
        <source>Outpost</source>
        <comment>terrain</comment>
        <translation>前哨</translation>
    </message>
    <message>
        <source>High Snow</source>
        <comment>terrain</comment>
        <translation>高地雪地</translation>
    </message>
    <message>
        <source>High Water</source>
        <comment>terrain</comment>
        <translation>高地水域</translation>
    </message>
    <message>
        <source>High Outpost</source>
        <comment>terrain</comment>
        <translation>高地前哨</translation>
    </message>
    <message>
        <source>Crushed Rock</source>
        <comment>terrain</comment>
        <translation>碎石</translation>
    </message>
    <message>
        <source>Crevices</source>
        <comment>terrain</comment>
        <translation>裂隙</translation>
    </message>
    <message>
        <source>Flagstones</source>
        <comment>terrain</comment>
        <translation>石板</translation>
    </message>
    <message>
        <source>Sunken Ground</source>
        <comment>terrain</comment>
        <translation>凹地</translation>
    </message>
    <message>
        <source>Basilica</source>
        <comment>terrain</comment>
        <translation>殿堂</translation>
    </message>
    <message>
        <source>High Crushed Rock</source>
        <comment>terrain</comment>
        <translation>高地碎石</translation>
    </message>
    <message>
        <source>High Flagstones</source>
        <comment>terrain</comment>
        <translation>高地石板</translation>
    </message>
    <message>
        <source>High Sunken Ground</source>
        <comment>terrain</comment>
        <translation>高地凹地</translation>
    </message>
    <message>
        <source>High Basilica</source>
        <comment>terrain</comment>
        <translation>高地殿堂</translation>
    </message>
    <message>
        <source>Gauss Rifle</source>
        <translation>高斯步枪</translation>
    </message>
    <message>
        <source>Gauss Rifle Jim Raynor</source>
        <translation>高斯步枪（吉姆·雷诺）</translation>
    </message>
    <message>
        <source>C 10 Canister Rifle</source>
        <translation>C-10 榴霰弹步枪</translation>
    </message>
    <message>
        <source>C 10 Canister Rifle Sarah Kerrigan</source>
        <translation>C-10 榴霰弹步枪（莎拉·凯瑞甘）</translation>
    </message>
    <message>
        <source>Fragmentation Grenade</source>
        <translation>破片榴弹</translation>
    </message>
    <message>
        <source>Fragmentation Grenade Jim Raynor</source>
        <translation>破片榴弹（吉姆·雷诺）</translation>
    </message>
    <message>
        <source>Spider Mines</source>
        <translation>蜘蛛雷</translation>
    </message>
    <message>
        <source>Twin Autocannons</source>
        <translation>双联机炮</translation>
    </message>
    <message>
        <source>Hellfire Missile Pack</source>
        <translation>地狱火导弹</translation>
    </message>
    <message>
        <source>Twin Autocannons Alan Schezar</source>
        <translation>双联机炮（艾伦·谢扎）</translation>
    </message>
    <message>
        <source>Hellfire Missile Pack Alan Schezar</source>
        <translation>地狱火导弹（艾伦·谢扎）</translation>
    </message>
    <message>
        <source>Arclite Cannon</source>
        <translation>弧光炮</translation>
    </message>
    <message>
        <source>Arclite Cannon Edmund Duke</source>
        <translation>弧光炮（埃德蒙·杜克）</translation>
    </message>
    <message>
        <source>Fusion Cutter</source>
        <translation>聚变切割器</translation>
    </message>
    <message>
        <source>Gemini Missiles</source>
        <translation>双子导弹</translation>
    </message>
    <message>
        <source>Burst Lasers</source>
        <translation>连发激光</translation>
    </message>
    <message>
        <source>Gemini Missiles Tom Kazansky</source>
        <translation>双子导弹（汤姆·卡赞斯基）</translation>
    </message>
    <message>
        <source>Burst Lasers Tom Kazansky</source>
        <translation>连发激光（汤姆·卡赞斯基）</translation>
    </message>
    <message>
        <source>ATS Laser Battery</source>
        <translation>对地激光炮</translation>
    </message>
    <message>
        <source>ATA Laser Battery</source>
        <translation>对空激光炮</translation>
    </message>
    <message>
        <source>ATS Laser Battery Hero</source>
        <translation>对地激光炮（英雄）</translation>
    </message>
    <message>
        <source>ATA Laser Battery Hero</source>
        <translation>对空激光炮（英雄）</translation>
    </message>
    <message>
        <source>ATS Laser Battery Hyperion</source>
        <translation>对地激光炮（休伯利安号）</translation>
    </message>
    <message>
        <source>ATA Laser Battery Hyperion</source>
        <translation>对空激光炮（休伯利安号）</translation>
    </message>
    <message>
        <source>Flame Thrower</source>
        <translation>火焰喷射器</translation>
    </message>
    <message>
        <source>Flame Thrower Gui Montag</source>
        <translation>火焰喷射器（盖·蒙塔格）</translation>
    </message>
    <message>
        <source>Arclite Shock Cannon</source>
        <translation>弧光震荡炮</translation>
    </message>
    <message>
        <source>Arclite Shock Cannon Edmund Duke</source>
        <translation>弧光震荡炮（埃德蒙·杜克）</translation>
    </message>
    <message>
        <source>Longbolt Missile</source>
        <translation>长弓导弹</translation>
    </message>
    <message>
        <source>Yamato Gun</source>
        <translation>大和炮</translation>
    </message>
    <message>
        <source>Nuclear Strike</source>
        <translation>核弹打击</translation>
    </message>
    <message>
        <source>Lockdown</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>EMP Shockwave</source>
        <translation>EMP 冲击波</translation>
    </message>
    <message>
        <source>Irradiate</source>
        <translation>辐射</translation>
    </message>
    <message>
        <source>Claws</source>
        <translation>利爪</translation>
    </message>
    <message>
        <source>Claws Devouring One</source>
        <translation>利爪（吞噬者）</translation>
    </message>
    <message>
        <source>Claws Infested Kerrigan</source>
        <translation>利爪（被感染的凯瑞甘）</translation>
    </message>
    <message>
        <source>Needle Spines</source>
        <translation>针刺</translation>
    </message>
    <message>
        <source>Needle Spines Hunter Killer</source>
        <translation>针刺（猎杀者）</translation>
    </message>
    <message>
        <source>Kaiser Blades</source>
        <translation>凯撒巨刃</translation>
    </message>
    <message>
        <source>Kaiser Blades Torrasque</source>
        <translation>凯撒巨刃（暴龙兽）</translation>
    </message>
    <message>
        <source>Toxic Spores</source>
        <translation>毒性孢子</translation>
    </message>
    <message>
        <source>Spines</source>
        <translation>尖刺</translation>
    </message>
    <message>
        <source>Acid Spray</source>
        <translation>酸液喷射</translation>
    </message>
    <message>
        <source>Acid Spore</source>
        <translation>酸性孢子</translation>
    </message>
    <message>
        <source>Acid Spore Kukulza</source>
        <translation>酸性孢子（库库尔扎）</translation>
    </message>
    <message>
        <source>Glave Wurm</source>
        <translation>刃虫</translation>
    </message>
    <message>
        <source>Glave Wurm Kukulza</source>
        <translation>刃虫（库库尔扎）</translation>
    </message>
    <message>
        <source>Venom</source>
        <translation>毒液</translation>
    </message>
    <message>
        <source>Seeker Spores</source>
        <translation>追踪孢子</translation>
    </message>
    <message>
        <source>Subterranean Tentacle</source>
        <translation>地下触手</translation>
    </message>
    <message>
        <source>Suicide Infested Terran</source>
        <translation>自爆（被感染的人族）</translation>
    </message>
    <message>
        <source>Suicide Scourge</source>
        <translation>自爆（爆蚊）</translation>
    </message>
    <message>
        <source>Parasite</source>
        <translation>寄生</translation>
    </message>
    <message>
        <source>Spawn Broodlings</source>
        <translation>孵化巢虫</translation>
    </message>
    <message>
        <source>Ensnare</source>
        <translation>诱捕</translation>
    </message>
    <message>
        <source>Plague</source>
        <translation>瘟疫</translation>
    </message>
    <message>
        <source>Consume</source>
        <translation>吞噬</translation>
    </message>
    <message>
        <source>Particle Beam</source>
        <translation>粒子光束</translation>
    </message>
    <message>
        <source>Psi Blades</source>
        <translation>灵能利刃</translation>
    </message>
    <message>
        <source>Psi Blades Fenix</source>
        <translation>灵能利刃（菲尼克斯）</translation>
    </message>
    <message>
        <source>Phase Disruptor</source>
        <translation>相位干扰器</translation>
    </message>
    <message>
        <source>Phase Disruptor Fenix</source>
        <translation>相位干扰器（菲尼克斯）</translation>
    </message>
    <message>
        <source>Psi Assault</source>
        <translation>灵能突袭</translation>
    </message>
    <message>
        <source>Psionic Shockwave</source>
        <translation>灵能冲击波</translation>
    </message>
    <message>
        <source>Psionic Shockwave TZ Archon</source>
        <translation>灵能冲击波（英雄执政官）</translation>
    </message>
    <message>
        <source>Dual Photon Blasters</source>
        <translation>双联光子炮</translation>
    </message>
    <message>
        <source>Anti Matter Missiles</source>
        <translation>反物质导弹</translation>
    </message>
    <message>
        <source>Dual Photon Blasters Mojo</source>
        <translation>双联光子炮（莫乔）</translation>
    </message>
    <message>
        <source>Anti Matter Missiles Mojo</source>
        <translation>反物质导弹（莫乔）</translation>
    </message>
    <message>
        <source>Phase Disruptor Cannon</source>
        <translation>相位干扰炮</translation>
    </message>
    <message>
        <source>Phase Disruptor Cannon Danimoth</source>
        <translation>相位干扰炮（达尼莫斯）</translation>
    </message>
    <message>
        <source>Pulse Cannon</source>
        <translation>脉冲炮</translation>
    </message>
    <message>
        <source>STS Photon Cannon</source>
        <translation>对地光子炮</translation>
    </message>
    <message>
        <source>STA Photon Cannon</source>
        <translation>对空光子炮</translation>
    </message>
    <message>
        <source>Scarab</source>
        <translation>圣甲虫</translation>
    </message>
    <message>
        <source>Stasis Field</source>
        <translation>静滞力场</translation>
    </message>
    <message>
        <source>Psionic Storm</source>
        <translation>灵能风暴</translation>
    </message>
    <message>
        <source>Warp Blades Zeratul</source>
        <translation>折跃之刃（泽拉图）</translation>
    </message>
    <message>
        <source>Warp Blades Hero</source>
        <translation>折跃之刃（英雄）</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>导弹</translation>
    </message>
    <message>
        <source>Laser Battery</source>
        <translation>激光炮</translation>
    </message>
    <message>
        <source>Tormentor Missiles</source>
        <translation>折磨者导弹</translation>
    </message>
    <message>
        <source>Bombs</source>
        <translation>炸弹</translation>
    </message>
    <message>
        <source>Raider Gun</source>
        <translation>突袭者机枪</translation>
    </message>
    <message>
        <source>Platform Laser Battery</source>
        <translation>平台激光炮</translation>
    </message>
    <message>
        <source>Independant Laser Battery</source>
        <translation>独立激光炮</translation>
    </message>
    <message>
        <source>Undefined Weapon Name</source>
        <translation>未命名的武器</translation>
    </message>
    <message>
        <source>Flechette Grenade</source>
        <translation>箭形榴弹</translation>
    </message>
    <message>
        <source>Twin Autocannons Floor Trap</source>
        <translation>双联机炮（地面陷阱）</translation>
    </message>
    <message>
        <source>Hellfire Missile Pack Wall Trap</source>
        <translation>地狱火导弹（墙壁陷阱）</translation>
    </message>
    <message>
        <source>Flame Thrower Wall Trap</source>
        <translation>火焰喷射器（墙壁陷阱）</translation>
    </message>
    <message>
        <source>Hellfire Missile Pack Floor Trap</source>
        <translation>地狱火导弹（地面陷阱）</translation>
    </message>
    <message>
        <source>Neutron Flare</source>
        <translation>中子耀斑</translation>
    </message>
    <message>
        <source>Restoration</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Halo Rockets</source>
        <translation>光环火箭</translation>
    </message>
    <message>
        <source>Corrosive Acid</source>
        <translation>腐蚀酸液</translation>
    </message>
    <message>
        <source>Mind Control</source>
        <translation>心灵控制</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>能量反馈</translation>
    </message>
    <message>
        <source>Optical Flare</source>
        <translation>致盲闪光</translation>
    </message>
    <message>
        <source>Maelstrom</source>
        <translation>漩涡</translation>
    </message>
    <message>
        <source>Subterranean Spines</source>
        <translation>地刺</translation>
    </message>
    <message>
        <source>Warp Blades</source>
        <translation>折跃之刃</translation>
    </message>
    <message>
        <source>C 10 Canister Rifle Samir Duran</source>
        <translation>C-10 榴霰弹步枪（萨米尔·杜兰）</translation>
    </message>
    <message>
        <source>C 10 Canister Rifle Infested Duran</source>
        <translation>C-10 榴霰弹步枪（被感染的杜兰）</translation>
    </message>
    <message>
        <source>Dual Photon Blasters Artanis</source>
        <translation>双联光子炮（阿塔尼斯）</translation>
    </message>
    <message>
        <source>Anti Matter Missiles Artanis</source>
        <translation>反物质导弹（阿塔尼斯）</translation>
    </message>
    <message>
        <source>C 10 Canister Rifle Alexei Stukov</source>
        <translation>C-10 榴霰弹步枪（阿列克谢·斯托科夫）</translation>
    </message>
    <message>
        <source>Terran Infantry Armor</source>
        <translation>人族步兵护甲</translation>
    </message>
    <message>
        <source>Terran Vehicle Plating</source>
        <translation>人族战车装甲</translation>
    </message>
    <message>
        <source>Terran Ship Plating</source>
        <translation>人族舰船装甲</translation>
    </message>
    <message>
        <source>Zerg Carapace</source>
        <translation>虫族甲壳</translation>
    </message>
    <message>
        <source>Zerg Flyer Carapace</source>
        <translation>虫族飞行单位甲壳</translation>
    </message>
    <message>
        <source>Protoss Ground Armor</source>
        <translation>神族地面护甲</translation>
    </message>
    <message>
        <source>Protoss Air Armor</source>
        <translation>神族空中护甲</translation>
    </message>
    <message>
        <source>Terran Infantry Weapons</source>
        <translation>人族步兵武器</translation>
    </message>
    <message>
        <source>Terran Vehicle Weapons</source>
        <translation>人族战车武器</translation>
    </message>
    <message>
        <source>Terran Ship Weapons</source>
        <translation>人族舰船武器</translation>
    </message>
    <message>
        <source>Zerg Melee Attacks</source>
        <translation>虫族近战攻击</translation>
    </message>
    <message>
        <source>Zerg Missile Attacks</source>
        <translation>虫族远程攻击</translation>
    </message>
    <message>
        <source>Zerg Flyer Attacks</source>
        <translation>虫族飞行单位攻击</translation>
    </message>
    <message>
        <source>Protoss Ground Weapons</source>
        <translation>神族地面武器</translation>
    </message>
    <message>
        <source>Protoss Air Weapons</source>
        <translation>神族空中武器</translation>
    </message>
    <message>
        <source>Protoss Plasma Shields</source>
        <translation>神族等离子护盾</translation>
    </message>
    <message>
        <source>U 238 Shells</source>
        <translation>铀-238 弹</translation>
    </message>
    <message>
        <source>Ion Thrusters</source>
        <translation>离子推进器</translation>
    </message>
    <message>
        <source>Titan Reactor</source>
        <translation>泰坦反应堆</translation>
    </message>
    <message>
        <source>Ocular Implants</source>
        <translation>视觉植入体</translation>
    </message>
    <message>
        <source>Moebius Reactor</source>
        <translation>莫比斯反应堆</translation>
    </message>
    <message>
        <source>Apollo Reactor</source>
        <translation>阿波罗反应堆</translation>
    </message>
    <message>
        <source>Colossus Reactor</source>
        <translation>巨像反应堆</translation>
    </message>
    <message>
        <source>Ventral Sacs</source>
        <translation>腹囊</translation>
    </message>
    <message>
        <source>Antennae</source>
        <translation>触角</translation>
    </message>
    <message>
        <source>Pneumatized Carapace</source>
        <translation>充气甲壳</translation>
    </message>
    <message>
        <source>Metabolic Boost</source>
        <translation>代谢加速</translation>
    </message>
    <message>
        <source>Adrenal Glands</source>
        <translation>肾上腺</translation>
    </message>
    <message>
        <source>Muscular Augments</source>
        <translation>肌腱扩增</translation>
    </message>
    <message>
        <source>Grooved Spines</source>
        <translation>沟槽脊刺</translation>
    </message>
    <message>
        <source>Gamete Meiosis</source>
        <translation>配子减数分裂</translation>
    </message>
    <message>
        <source>Metasynaptic Node</source>
        <translation>变异突触节点</translation>
    </message>
    <message>
        <source>Singularity Charge</source>
        <translation>奇点充能</translation>
    </message>
    <message>
        <source>Leg Enhancements</source>
        <translation>腿部强化</translation>
    </message>
    <message>
        <source>Scarab Damage</source>
        <translation>圣甲虫伤害</translation>
    </message>
    <message>
        <source>Reaver Capacity</source>
        <translation>掠夺者容量</translation>
    </message>
    <message>
        <source>Gravitic Drive</source>
        <translation>重力驱动</translation>
    </message>
    <message>
        <source>Sensor Array</source>
        <translation>传感器阵列</translation>
    </message>
    <message>
        <source>Gravitic Boosters</source>
        <translation>重力加速器</translation>
    </message>
    <message>
        <source>Khaydarin Amulet</source>
        <translation>凯达林护符</translation>
    </message>
    <message>
        <source>Apial Sensors</source>
        <translation>蜂眼传感器</translation>
    </message>
    <message>
        <source>Gravitic Thrusters</source>
        <translation>重力推进器</translation>
    </message>
    <message>
        <source>Carrier Capacity</source>
        <translation>航母容量</translation>
    </message>
    <message>
        <source>Khaydarin Core</source>
        <translation>凯达林核心</translation>
    </message>
    <message>
        <source>Argus Jewel</source>
        <translation>阿格斯宝石</translation>
    </message>
    <message>
        <source>Argus Talisman</source>
        <translation>阿格斯护符</translation>
    </message>
    <message>
        <source>Caduceus Reactor</source>
        <translation>神杖反应堆</translation>
    </message>
    <message>
        <source>Chitinous Plating</source>
        <translation>几丁质甲壳</translation>
    </message>
    <message>
        <source>Anabolic Synthesis</source>
        <translation>合成代谢</translation>
    </message>
    <message>
        <source>Charon Boosters</source>
        <translation>卡戎推进器</translation>
    </message>
    <message>
        <source>Stim Packs</source>
        <translation>兴奋剂</translation>
    </message>
    <message>
        <source>Tank Siege Mode</source>
        <translation>坦克攻城模式</translation>
    </message>
    <message>
        <source>Defensive Matrix</source>
        <translation>防御矩阵</translation>
    </message>
    <message>
        <source>Cloaking Field</source>
        <translation>隐形力场</translation>
    </message>
    <message>
        <source>Personnel Cloaking</source>
        <translation>单兵隐形</translation>
    </message>
    <message>
        <source>Burrowing</source>
        <translation>潜地</translation>
    </message>
    <message>
        <source>Infestation</source>
        <translation>感染</translation>
    </message>
    <message>
        <source>Hallucination</source>
        <translation>幻象</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>召回</translation>
    </message>
    <message>
        <source>Archon Warp</source>
        <translation>执政官融合</translation>
    </message>
    <message>
        <source>Dark Archon Meld</source>
        <translation>黑暗执政官融合</translation>
    </message>
    <message>
        <source>Lurker Aspect</source>
        <translation>潜伏者变异</translation>
    </message>
    <message>
        <source>Healing</source>
        <translation>治疗</translation>
    </message>
    <message>
        <source>Plane that never drops its troops</source>
        <translation>永不空投部队的飞机</translation>
    </message>
    <message>
        <source>A plane circles for ever at a Move step, and flies straight on at an Unload step. It drops its troops only where it attacks.</source>
        <translation>飞机在“移动”步骤会一直盘旋，在“卸载”步骤会径直飞走。它只在攻击之处空投部队。</translation>
    </message>
    <message>
        <source>The %1 of team %2 never drops its troops.</source>
        <translation>小队 %2 的 %1 永远不会空投部队。</translation>
    </message>
    <message>
        <source>Drop them at %1</source>
        <translation>在 %1 空投</translation>
    </message>
    <message>
        <source>Talking to %1.</source>
        <translation>与 %1 交谈。</translation>
    </message>
    <message>
        <source>This must be a number, of nine digits at most.</source>
        <translation>这里必须是数字，最多九位。</translation>
    </message>
    <message>
        <source>The picture must be a PNG, JPEG, GIF or BMP file, named by a relative path.</source>
        <translation>图片必须是以相对路径指定的 PNG、JPEG、GIF 或 BMP 文件。</translation>
    </message>
    <message>
        <source>Kept, but not shown</source>
        <translation>已保留，但不显示</translation>
    </message>
    <message>
        <source>The map uses a feature of Tiled that Sortie keeps and does not use.</source>
        <translation>地图用到了 Tiled 的一项功能，Sortie 会保留它，但不使用。</translation>
    </message>
    <message>
        <source>A Tiled map holds the logic of your own game, and of no other. Sortie writes no tileset or template file.</source>
        <translation>Tiled 地图只能保存自制游戏的逻辑。Sortie 不写入图块集或模板文件。</translation>
    </message>
    <message>
        <source>Further floors are in the first one&apos;s file. The copies beside it are for your engine.</source>
        <translation>其他楼层保存在第一层的文件中。旁边的副本供你的引擎使用。</translation>
    </message>
    <message>
        <source>JSON for your engine</source>
        <translation>供引擎使用的 JSON</translation>
    </message>
    <message>
        <source>This is not sound JSON: %1.</source>
        <translation>这不是有效的 JSON：%1。</translation>
    </message>
    <message>
        <source>Layers are drawn without their blend modes.</source>
        <translation>绘制图层时不使用混合模式。</translation>
    </message>
    <message>
        <source>Tiles that no tileset has: %1. They keep their numbers.</source>
        <translation>不属于任何图块集的图块：%1。它们保留原编号。</translation>
    </message>
    <message>
        <source>The object “%1” with the id %2 is gone from the map. What referred to it now refers to nothing.</source>
        <translation>编号为 %2 的对象“%1”已不在地图中。原先对它的引用现在为空。</translation>
    </message>
    <message>
        <source>The object with the id %1 no longer follows its template.</source>
        <translation>编号为 %1 的对象不再跟随其模板。</translation>
    </message>
    <message>
        <source>The map names more than %1 tilesets and templates.</source>
        <translation>地图引用的图块集和模板超过 %1 个。</translation>
    </message>
    <message>
        <source>This is not a tileset of Tiled&apos;s.</source>
        <translation>这不是 Tiled 的图块集。</translation>
    </message>
    <message>
        <source>This is not a template of Tiled&apos;s.</source>
        <translation>这不是 Tiled 的模板。</translation>
    </message>
    <message>
        <source>Tiles are drawn at their own size, also where a tileset asks for the grid&apos;s.</source>
        <translation>图块按自身大小绘制，即使图块集要求使用网格大小。</translation>
    </message>
    <message>
        <source>Pictures that are embedded in a map or a tileset are not shown.</source>
        <translation>嵌入地图或图块集的图片不会显示。</translation>
    </message>
    <message>
        <source>The name, picture and size of the sheet “%1” can be changed only in Tiled.</source>
        <translation>图集“%1”的名称、图片和大小只能在 Tiled 中修改。</translation>
    </message>
    <message>
        <source>The triggers in the property “%1” cannot be read. They stay in the file. %2</source>
        <translation>无法读取属性“%1”中的触发器。它们仍保留在文件中。%2</translation>
    </message>
    <message>
        <source>A Tiled map holds no triggers of this game. Left out: %1.</source>
        <translation>Tiled 地图不能保存此游戏的触发器。已略去：%1。</translation>
    </message>
    <message>
        <source>A Tiled map holds no teams of this game. Left out: %1.</source>
        <translation>Tiled 地图不能保存此游戏的小队。已略去：%1。</translation>
    </message>
    <message>
        <source>A Tiled map holds no variables of this game. Left out: %1.</source>
        <translation>Tiled 地图不能保存此游戏的变量。已略去：%1。</translation>
    </message>
    <message>
        <source>A Tiled map holds no houses of this game. Left out: %1.</source>
        <translation>Tiled 地图不能保存此游戏的作战方。已略去：%1。</translation>
    </message>
    <message>
        <source>A copy of a further floor is written as %1. Sortie does not read it back.</source>
        <translation>另一楼层的副本已写为 %1。Sortie 不会读回它。</translation>
    </message>
    <message>
        <source>The Tiled map that the scenario keeps cannot be read: %1</source>
        <translation>无法读取场景所保留的 Tiled 地图：%1</translation>
    </message>
    <message>
        <source>Tiled&apos;s files define no entities.</source>
        <translation>Tiled 的文件不定义实体。</translation>
    </message>
    <message>
        <source>This is not sound XML: %1.</source>
        <translation>这不是有效的 XML：%1。</translation>
    </message>
    <message>
        <source>This is nested too deeply. Groups can be %1 deep, and properties %2.</source>
        <translation>嵌套过深。分组最多 %1 层，属性最多 %2 层。</translation>
    </message>
    <message>
        <source>The file has more than %1 elements.</source>
        <translation>文件中的元素超过 %1 个。</translation>
    </message>
    <message>
        <source>A JSON object has more than %1 keys.</source>
        <translation>JSON 对象中的键超过 %1 个。</translation>
    </message>
    <message>
        <source>“%1” is not a key, such as Q, F2, space or mouse-left.</source>
        <translation>“%1”不是按键，按键如 Q、F2、space 或 mouse-left。</translation>
    </message>
    <message>
        <source>Play does not show the names, colours and lines of text that memory actions (EUD) write. Conditions can read them.</source>
        <translation>试玩不显示内存动作（EUD）写入的名称、颜色和文本行。条件可以读取它们。</translation>
    </message>
    <message>
        <source>That object has no dialogue.</source>
        <translation>该对象没有对话。</translation>
    </message>
    <message>
        <source>It has that owner already.</source>
        <translation>它已属于该所有者。</translation>
    </message>
    <message>
        <source>The game has no such owner.</source>
        <translation>游戏中没有这个所有者。</translation>
    </message>
    <message>
        <source>%1 of %2 dies.</source>
        <translation>%2 的 %1 死亡。</translation>
    </message>
    <message>
        <source>Sortie can write this kind of file (%1), but not open it.</source>
        <translation>Sortie 可以写入这类文件（%1），但不能打开。</translation>
    </message>
    <message>
        <source>“%1” is not a relative path, so it is not read.</source>
        <translation>“%1”不是相对路径，因此不会读取。</translation>
    </message>
    <message>
        <source>“%1” is not a picture, a tileset or a template.</source>
        <translation>“%1”不是图片、图块集或模板。</translation>
    </message>
    <message>
        <source>play the sound %1</source>
        <translation>播放音效 %1</translation>
    </message>
    <message>
        <source>Tells your game to play a sound once. Play mode shows its name.</source>
        <translation>通知你的游戏播放一次音效。试玩时显示其名称。</translation>
    </message>
    <message>
        <source>play the music %1</source>
        <translation>播放音乐 %1</translation>
    </message>
    <message>
        <source>Tells your game to change the music, or without a name to stop it. Play mode shows its name.</source>
        <translation>通知你的游戏更换音乐；不填名称则停止。试玩时显示其名称。</translation>
    </message>
    <message>
        <source>This is not a saved game of this version.</source>
        <translation>这不是此版本的存档。</translation>
    </message>
    <message>
        <source>A saved game can have %1 frames at most.</source>
        <translation>存档最多只能有 %1 帧。</translation>
    </message>
    <message>
        <source>This game was saved with another scenario, or one that played differently.</source>
        <translation>此存档来自另一个场景，或场景的运行结果已不同。</translation>
    </message>
    <message>
        <source>Nothing with properties is called “%1”.</source>
        <translation>没有名为“%1”且带属性的元素。</translation>
    </message>
    <message>
        <source>Reload pictures</source>
        <translation>重新载入图片</translation>
    </message>
    <message>
        <source>Working with Tiled</source>
        <translation>与 Tiled 配合</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Write Its Dialogue</source>
        <translation>编写它的对话</translation>
    </message>
    <message>
        <source>Own picture</source>
        <translation>专用图片</translation>
    </message>
    <message>
        <source>The world pauses during dialogues</source>
        <translation>对话期间世界暂停</translation>
    </message>
    <message>
        <source>Nothing moves and no time passes while a dialogue or a shop is open.</source>
        <translation>对话或商店打开时，一切静止，时间也不流逝。</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>This layer and the higher ones cover the hero, as a roof does, and stop nobody.</source>
        <translation>此图层及更高的图层像屋顶一样遮住主角，且不阻挡任何人。</translation>
    </message>
    <message>
        <source>Tiles cannot be painted on this layer.</source>
        <translation>不能在此图层上绘制图块。</translation>
    </message>
    <message>
        <source>Above the hero</source>
        <translation>位于主角上方</translation>
    </message>
    <message>
        <source>The sheet as it is laid out</source>
        <translation>按原布局显示的图集</translation>
    </message>
    <message>
        <source>Animate Tiles</source>
        <translation>播放图块动画</translation>
    </message>
    <message>
        <source>Terrain of the tiles</source>
        <translation>图块的地形</translation>
    </message>
    <message>
        <source>Zoom out of the sheet</source>
        <translation>缩小图集</translation>
    </message>
    <message>
        <source>Zoom into the sheet</source>
        <translation>放大图集</translation>
    </message>
    <message>
        <source>Animated</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>The first of the chosen tiles shows them all in turn.</source>
        <translation>所选的第一个图块将依次显示所有所选图块。</translation>
    </message>
    <message>
        <source>Each frame lasts</source>
        <translation>每帧时长</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>来自 %1</translation>
    </message>
    <message>
        <source>From %1. What you change here is saved in the map, and not in that file.</source>
        <translation>来自 %1。此处的修改保存在地图中，而不写入该文件。</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>复制图片</translation>
    </message>
    <message>
        <source>Copy It Beside the Scenario</source>
        <translation>复制到场景旁</translation>
    </message>
    <message>
        <source>The chosen tiles</source>
        <translation>所选图块</translation>
    </message>
    <message>
        <source>Walkable</source>
        <translation>可通行</translation>
    </message>
    <message>
        <source>It carries over a solid tile on a lower layer, as a bridge does.</source>
        <translation>它能像桥一样跨过较低图层上不可通行的图块。</translation>
    </message>
    <message>
        <source>Terrain sets</source>
        <translation>地形集</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>图集</translation>
    </message>
    <message>
        <source>Add terrain set</source>
        <translation>添加地形集</translation>
    </message>
    <message>
        <source>Remove terrain set</source>
        <translation>删除地形集</translation>
    </message>
    <message>
        <source>Name of the set</source>
        <translation>地形集名称</translation>
    </message>
    <message>
        <source>Tiles match at</source>
        <translation>图块匹配位置</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>角</translation>
    </message>
    <message>
        <source>For areas, such as water in grass.</source>
        <translation>用于区域，如草地中的水面。</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>边</translation>
    </message>
    <message>
        <source>For lines, such as roads and fences.</source>
        <translation>用于线条，如道路和栅栏。</translation>
    </message>
    <message>
        <source>Corners and edges</source>
        <translation>角和边</translation>
    </message>
    <message>
        <source>Terrains</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Add terrain</source>
        <translation>添加地形</translation>
    </message>
    <message>
        <source>Remove terrain</source>
        <translation>删除地形</translation>
    </message>
    <message>
        <source>Name of the terrain</source>
        <translation>地形名称</translation>
    </message>
    <message>
        <source>Click or drag over the parts of each tile that show this terrain. The right button clears them.</source>
        <translation>点击或拖过每个图块上显示此地形的部分。右键可清除。</translation>
    </message>
    <message>
        <source>Mark terrain</source>
        <translation>标记地形</translation>
    </message>
    <message>
        <source>No sheet has a terrain set. Define one under Scenario &gt; Sheets and Types.</source>
        <translation>没有图集带有地形集。请在“场景 &gt; 图集和类型”中定义。</translation>
    </message>
    <message>
        <source>Terrain to paint</source>
        <translation>要绘制的地形</translation>
    </message>
    <message>
        <source>Terrain Brush</source>
        <translation>地形画笔</translation>
    </message>
    <message>
        <source>%1 (the first of %2)</source>
        <translation>%1（共 %2 个中的第一个）</translation>
    </message>
    <message>
        <source>Cancel the Building</source>
        <translation>取消建造</translation>
    </message>
    <message>
        <source>Say in the Chat</source>
        <translation>在聊天中发言</translation>
    </message>
    <message>
        <source>Say in the Chat…</source>
        <translation>在聊天中发言…</translation>
    </message>
    <message>
        <source>Ramp up %1</source>
        <translation>向%1的上坡</translation>
    </message>
    <message>
        <source>Ctrl+Space completes a name.</source>
        <translation>Ctrl+空格可补全名称。</translation>
    </message>
    <message>
        <source>Ctrl: by pixels. Shift: always draw. F2: rename.</source>
        <translation>Ctrl：按像素。Shift：总是绘制。F2：重命名。</translation>
    </message>
    <message>
        <source>That has no name.</source>
        <translation>它没有名称。</translation>
    </message>
    <message>
        <source>Edit or move %1</source>
        <translation>编辑或移动 %1</translation>
    </message>
    <message>
        <source>Ctrl: drag a copy.</source>
        <translation>Ctrl：拖出副本。</translation>
    </message>
    <message>
        <source>Text that names no variable</source>
        <translation>文本引用了不存在的变量</translation>
    </message>
    <message>
        <source>The player would see the name in its braces, and no number.</source>
        <translation>玩家会看到花括号中的名称，而不是数字。</translation>
    </message>
    <message>
        <source>Speaker that the hero attacks</source>
        <translation>会被主角攻击的说话者</translation>
    </message>
    <message>
        <source>The hero attacks whatever belongs to a house that is no ally, also if it has a dialogue.</source>
        <translation>主角会攻击非盟友作战方的任何对象，即使它有对话。</translation>
    </message>
    <message>
        <source>Sound without a name</source>
        <translation>没有名称的音效</translation>
    </message>
    <message>
        <source>Your game would not know what to play.</source>
        <translation>你的游戏不知道该播放什么。</translation>
    </message>
    <message>
        <source>A text of %1 shows %2, and no variable has that name.</source>
        <translation>%1 的一段文本显示 %2，但没有这个名称的变量。</translation>
    </message>
    <message>
        <source>%1 plays a sound without a name.</source>
        <translation>%1 播放的音效没有名称。</translation>
    </message>
    <message>
        <source>The hero will attack %1, who has a dialogue. Give it the hero&apos;s house, or an ally&apos;s.</source>
        <translation>主角会攻击带有对话的 %1。请将它归入主角或盟友的作战方。</translation>
    </message>
    <message>
        <source>The sound %1 plays.</source>
        <translation>播放音效 %1。</translation>
    </message>
    <message>
        <source>The music changes to “%1”.</source>
        <translation>音乐换为“%1”。</translation>
    </message>
    <message>
        <source>To animate tiles, drag over them.</source>
        <translation>要制作动画，请拖选多个图块。</translation>
    </message>
    <message>
        <source>Make Its Tiles Solid</source>
        <translation>将其图块设为不可通行</translation>
    </message>
    <message>
        <source>Solid tiles in this sheet: %1</source>
        <translation>此图集中不可通行的图块：%1</translation>
    </message>
    <message>
        <source>Rules or texts that cannot be read</source>
        <translation>无法读取的规则或文本</translation>
    </message>
    <message>
        <source>A file such as RULES.INI or TUTORIAL.INI, beside the mission or in the game&apos;s folder, cannot be read. Play mode does without it.</source>
        <translation>任务旁或游戏文件夹中的 RULES.INI、TUTORIAL.INI 等文件无法读取。试玩时不会使用该文件。</translation>
    </message>
    <message>
        <source>%1 is not used. %2</source>
        <translation>未使用 %1。%2</translation>
    </message>
    <message>
        <source>These steps were replayed to a win at %1, and win under %2 other seeds too. They skip fights between units, so this shows that the logic allows a win, not how hard it is.</source>
        <translation>重放这些步骤后在 %1 获胜，在另外 %2 个种子下也能获胜。这些步骤跳过了单位之间的战斗，因此这只说明逻辑上可以获胜，不说明难度。</translation>
    </message>
    <message>
        <source>Vehicles can slip past trigger %1 on a bend. Cells that leak: %2, such as %3.</source>
        <translation>载具转弯时可以溜过触发器 %1。会漏过的格子：%2 个，例如%3。</translation>
    </message>
    <message>
        <source>Two players cannot share %1 (waypoint %2).</source>
        <translation>两名玩家不能共用%1（路径点 %2）。</translation>
    </message>
    <message>
        <source>%1 is none of the %2 players, and gets no start. Player 1 is %3.</source>
        <translation>%1 不在 %2 名玩家之中，没有起点。玩家 1 是 %3。</translation>
    </message>
    <message>
        <source>The waypoints at which the players start, such as 0,3. Start 1 is waypoint 0.</source>
        <translation>各玩家出发的路径点，例如 0,3。起点 1 是路径点 0。</translation>
    </message>
    <message>
        <source>Country</source>
        <translation>国家</translation>
    </message>
    <message>
        <source>Attack-Move (Not in the Game) To…</source>
        <translation>攻击移动（游戏中没有）到…</translation>
    </message>
    <message>
        <source>Player %1 (%2)</source>
        <translation>玩家 %1（%2）</translation>
    </message>
    <message>
        <source>Players choose in order: a choice needs one in the row above.</source>
        <translation>玩家按顺序选择：上一行选好后才能选择本行。</translation>
    </message>
    <message>
        <source>Number of players</source>
        <translation>玩家数</translation>
    </message>
    <message>
        <source>At %1, %2 of %3 drove over %4 in the middle of a bend, which fires nothing, as in the game. A line two cells thick catches them all.</source>
        <translation>%1 时，%3的%2在转弯途中驶过%4；与游戏中一样，这不会触发。两格厚的线可以全部拦住。</translation>
    </message>
    <message>
        <source>--%1: there is no house “%2”.</source>
        <translation>--%1：没有作战方“%2”。</translation>
    </message>
    <message>
        <source>Choose: %1</source>
        <translation>选择：%1</translation>
    </message>
    <message>
        <source>Walk to %1.</source>
        <translation>走到%1。</translation>
    </message>
    <message>
        <source>Door on a solid cell</source>
        <translation>门位于实心格子上</translation>
    </message>
    <message>
        <source>The door opens, but the wall under it stays. Paint a floor there.</source>
        <translation>门会打开，但它下面的墙还在。请在那里画上地面。</translation>
    </message>
    <message>
        <source>%1 stands on a solid cell at %2, so nobody can pass once it is open.</source>
        <translation>%1 位于%2的实心格子上，因此打开后也无人能通过。</translation>
    </message>
    <message>
        <source>With no command at all it is won at %1, and under %2 other seeds too.</source>
        <translation>不下任何命令也会在 %1 获胜，在另外 %2 个种子下也是如此。</translation>
    </message>
    <message>
        <source>%1 fired %2 times at %3.</source>
        <translation>%1 在 %3 触发了 %2 次。</translation>
    </message>
    <message>
        <source>It has run, and is not preserved, so it will not run again.</source>
        <translation>它已运行过，且未被保留，因此不会再运行。</translation>
    </message>
    <message>
        <source>If they stay there, those ahead block the way in. Put the first waypoint further from the edge.</source>
        <translation>如果它们一直停在那里，就是前面的成员堵住了入口。请把第一个路径点放得离边缘远一些。</translation>
    </message>
    <message>
        <source>Trigger on an MCV</source>
        <translation>基地车上的触发器</translation>
    </message>
    <message>
        <source>The yard that an MCV becomes does not carry its trigger. To lose with the base, ask whether the house has anything left.</source>
        <translation>基地车展开成的建造厂不带它的触发器。若要随基地一同失败，请判断该作战方是否已一无所有。</translation>
    </message>
    <message>
        <source>Once %1 deploys, its fate means nothing to %2.</source>
        <translation>%1 展开之后，它的存亡与 %2 再无关系。</translation>
    </message>
    <message>
        <source>the message of objective %1</source>
        <translation>任务目标 %1 的消息</translation>
    </message>
    <message>
        <source>Starts like no. %1, with: %2</source>
        <translation>开头同 %1 号，另有：%2</translation>
    </message>
    <message>
        <source>The faulty text changes that line too, and will replace this edit once it is mended.</source>
        <translation>有错误的文本也修改了那一行，改正之后会取代这次编辑。</translation>
    </message>
    <message>
        <source>Select a row of a table or a line of the log to ask about it.</source>
        <translation>选择表格中的一行或一行日志，即可查看原因。</translation>
    </message>
    <message>
        <source>Show the Text</source>
        <translation>显示文本</translation>
    </message>
    <message>
        <source>It is past %1 already. A counter that rises by several between two checks can skip a value, so compare with at least.</source>
        <translation>它已经超过 %1。计数器在两次检查之间增加多个时可能跳过某个值，因此请用“至少”来比较。</translation>
    </message>
    <message>
        <source>To step</source>
        <translation>跳到步骤</translation>
    </message>
    <message>
        <source>The tileset “%1” is gone from the map, but Sortie&apos;s floors or triggers use it. Put it back before you save, or their tiles stay empty.</source>
        <translation>图块集“%1”已不在地图中，但 Sortie 的楼层或触发器仍在使用它。请在保存前把它加回来，否则这些图块将一直为空。</translation>
    </message>
    <message>
        <source>The game takes the messages from a TUTORIAL.INI, which only an export begins.</source>
        <translation>游戏从 TUTORIAL.INI 读取消息，而只有导出才会新建该文件。</translation>
    </message>
    <message>
        <source>(none while “Return to the menu” is on)</source>
        <translation>（开启“返回菜单”时没有）</translation>
    </message>
    <message>
        <source>That dialogue was not part of this run.</source>
        <translation>该对话不在这次运行之中。</translation>
    </message>
    <message>
        <source>%1 stays as an earlier export left it.</source>
        <translation>%1 保持先前导出时的样子。</translation>
    </message>
</context>
</TS>
