-- love FOLDER SCENARIO [SCRIPT]. With an input script it opens no window, and prints the trace.
function love.conf(settings)
    local hasScript = arg[3] ~= nil
    settings.window.title = "The Dragon's Tower"
    settings.window.width, settings.window.height = 760, 660
    settings.modules.audio, settings.modules.joystick = false, false
    settings.modules.window, settings.modules.graphics = not hasScript, not hasScript
end
