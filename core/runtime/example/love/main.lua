-- Arrows walk, Enter goes on, a digit chooses, F5 saves and F9 loads.
local ffi = require("ffi")
local sortie = require("sortie")

local PLAYING, WON = 0, 1
local LONGEST_WAIT = 9000
local CELL = 40
local STEPS = { up = { 0, -1 }, down = { 0, 1 }, left = { -1, 0 }, right = { 1, 0 } }
local GROUND = {
    ["brick-wall"] = { 0.45, 0.27, 0.22 },
    flagstones = { 0.22, 0.22, 0.25 },
    carpet = { 0.45, 0.12, 0.16 },
    lava = { 0.95, 0.45, 0.1 },
}

local game, saved
local timeOwed = 0

---@param answer integer
---@return integer
local function checked(answer)
    assert(answer >= 0, ffi.string(sortie.sortie_error()))
    return answer
end

---@return ffi.cdata*
local function state()
    return sortie.sortie_get_state(game)
end

---@param isDone fun(): boolean
local function runUntil(isDone)
    for _ = 1, LONGEST_WAIT do
        if isDone() or checked(sortie.sortie_step(game)) ~= PLAYING then return end
    end
end

---@param visit fun(event: ffi.cdata*)
local function takeEvents(visit)
    local event = sortie.sortie_next_event(game)
    while event ~= nil do
        visit(event)
        event = sortie.sortie_next_event(game)
    end
end

---@param path string
local function playScript(path)
    local delay = 0 -- Waiting puts off all later lines.
    for line in io.lines(path) do
        local frame, command = line:match("^%s*(%d+)%s+(.-)%s*$")
        if frame then
            runUntil(function() return state().frame >= frame + delay end)
            local condition = command:match("^wait%-until (.*)")
            if condition then
                runUntil(function() return checked(sortie.sortie_holds(game, condition)) == 1 end)
                delay = state().frame - frame
            else
                checked(sortie.sortie_send(game, command))
            end
        end
    end
    runUntil(function() return false end)
    takeEvents(function(event)
        if event.line[0] ~= 0 then print(ffi.string(event.line)) end
    end)
end

---@param arguments string[]
function love.load(arguments)
    local loaded = sortie.sortie_load(arguments[1], 1)
    assert(loaded ~= nil, ffi.string(sortie.sortie_error()))
    game = ffi.gc(loaded, sortie.sortie_free)
    if arguments[2] then
        playScript(arguments[2])
        love.event.quit(state().outcome == WON and 0 or 1)
    end
end

---@param seconds number
function love.update(seconds)
    timeOwed = math.min(timeOwed + seconds * state().frames_per_second, 5)
    while timeOwed >= 1 do
        timeOwed = timeOwed - 1
        checked(sortie.sortie_step(game))
    end
    takeEvents(function() end) -- A game with sound would answer "sound" and "music" here.
end

---@param key string
function love.keypressed(key)
    local hero, step = state().objects[0], STEPS[key]
    if step and state().object_count > 0 then
        sortie.sortie_send(game, ("walk %d,%d"):format(hero.x + step[1], hero.y + step[2]))
    elseif key == "return" or tonumber(key) then
        sortie.sortie_send(game, key == "return" and "continue" or "choose " .. key)
    elseif key == "f5" then
        saved = ffi.string(sortie.sortie_save(game))
    elseif key == "f9" and saved then
        checked(sortie.sortie_restore(game, saved))
    end
end

---@param x integer
---@param y integer
local function drawCell(x, y)
    local tiles = ffi.new("const sortie_tile*[1]")
    for level = 0, checked(sortie.sortie_get_tiles(game, x, y, tiles)) - 1 do
        local name = ffi.string(tiles[0][level].sheet)
        love.graphics.setColor(GROUND[name] or { 1, 0.9, 0.5 })
        if GROUND[name] then
            love.graphics.rectangle("fill", x * CELL, y * CELL, CELL - 1, CELL - 1)
        else
            love.graphics.printf(name:gsub("-", " "), x * CELL - 4, y * CELL + 6, CELL + 8, "center")
        end
    end
end

---@param now ffi.cdata*
---@return string
local function speechOf(now)
    local lines = {}
    if now.outcome ~= PLAYING then
        lines = { now.outcome == WON and "You have won." or "You have lost." }
    elseif now.prompt ~= nil then
        local prompt = now.prompt
        lines = { prompt.is_shop == 1 and "Shop" or ffi.string(prompt.speaker) .. ": " .. ffi.string(prompt.text) }
        for option = 1, prompt.options.count do
            lines[option + 1] = option .. ". " .. ffi.string(prompt.options.items[option - 1])
        end
    elseif now.messages.count > 0 then
        lines = { ffi.string(now.messages.items[now.messages.count - 1]) }
    end
    return table.concat(lines, "\n")
end

function love.draw()
    local now = state()
    for y = 0, now.height - 1 do
        for x = 0, now.width - 1 do drawCell(x, y) end
    end
    love.graphics.setColor(0.4, 0.8, 1)
    for position = 0, now.object_count - 1 do
        local object = now.objects[position]
        local angle = (object.facing / 256 - 0.25) * 2 * math.pi
        love.graphics.arc("fill", object.x * CELL, object.y * CELL, CELL / 3, angle + 0.5, angle + 2 * math.pi - 0.5)
    end
    love.graphics.setColor(1, 1, 1)
    for position = 0, now.variables.count - 1 do
        local variable = now.variables.items[position]
        love.graphics.print(ffi.string(variable.name) .. "  " .. ffi.string(variable.value), now.width * CELL + 20, 20 + 22 * position)
    end
    love.graphics.printf(speechOf(now), 16, now.height * CELL + 16, 720)
end
