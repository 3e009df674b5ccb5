#pragma once

// Runs a Sortie scenario inside your own game. Texts are UTF-8, and places count cells from the
// top left. Nothing here opens a window or reads a clock.

#include <sortie/export.h>

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace sortie::runtime {

/// A file that cannot be loaded, a command that cannot be read, or a name that the scenario lacks.
class SORTIE_API Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

enum class Outcome { Won, Lost, Drawn };

/// Custom properties, variables or the data of an event, as text by their names.
using Values = std::map<std::string, std::string>;

/// A line of the trace that `sortie play` prints, or a `message`. Ignore the kinds that you do not
/// know.
struct Event {
    int frame = 0;
    std::string kind;
    std::vector<std::string> fields;
    std::string line{}; ///< As `sortie play` prints it. Empty for a message.
    Values data{};      ///< Such as "item" and "amount", in no language.
};

/// A tile of one of your sheets, or one of Sortie's own by its name with index 0. Without a sheet,
/// it is none.
struct Tile {
    std::string sheet;
    int index = 0;
    bool flippedHorizontally = false;
    bool flippedVertically = false;
    bool flippedDiagonally = false;
    bool isAbove = false; ///< Its layer covers the objects.
    Values properties{};
};

/// A unit or a building.
struct Object {
    int id = 0; ///< Never used twice on one floor.
    std::string name;
    std::string type;
    std::string house;
    double x = 0; ///< Its centre.
    double y = 0;
    int health = 0;
    int facing = 0; ///< From 0 to 255, clockwise from north.
    Tile picture{};
    Values properties{};  ///< Its own over those of its type.
    std::string handle{}; ///< Stands for it in a command, such as `talk`.
};

/// The floor that is running.
struct Floor {
    std::string name;
    int width = 0;
    int height = 0;
};

/// A line of a dialogue, or a shop. Answer it with `choose N` or `continue`.
struct Prompt {
    bool isShop = false;
    std::string speaker;
    std::string text;
    std::vector<std::string> options;
    Tile portrait{};
    std::string key{}; ///< Names the line for your translations, such as "keeper/3".
};

/// What your actions and tile triggers work through. It lasts for one call.
class SORTIE_API Context {
public:
    struct Data;
    explicit Context(Data& data) : m_data(data) {}

    [[nodiscard]] int frame() const;
    /// Both throw Error for an unknown name.
    [[nodiscard]] std::int64_t variable(const std::string& name) const;
    void setVariable(const std::string& name, std::int64_t value);
    /// Shows the player a message.
    void say(const std::string& text);

    /// A custom property of the running tile trigger, as text.
    [[nodiscard]] std::optional<std::string> property(const std::string& name) const;
    /// Takes the running tile trigger's tile off the map. Does nothing in an action.
    void removeTile();

private:
    Data& m_data;
};

enum class Progress { Done, Waiting };

struct TileTrigger {
    int priority = 0; ///< Highest first. Sortie's own types have 10, 20 and so on up to 70.
    /// Called once a frame until it answers Done. Keep its progress in values that it captures,
    /// because it is copied with the game.
    std::function<Progress(Context&)> step;
};

struct Options {
    std::uint64_t seed = 1;
    /// By type number; 1 to 7 replace Sortie's own. A factory makes a fresh trigger each time.
    std::map<int, std::function<TileTrigger(int type)>> tileTriggers;
    /// By the name that a `call` action gives.
    std::map<std::string, std::function<void(Context&, std::int64_t value)>> actions;
};

/// One run of a scenario. A copy is a snapshot, and the same commands give the same events.
class SORTIE_API Game {
public:
    /// Throws Error, which names the file, the line and the cause.
    explicit Game(const std::filesystem::path& scenario, const Options& options = {});
    Game(const Game& other);
    Game& operator=(const Game& other);
    ~Game();

    /// Runs one frame. Does nothing after the outcome.
    void step();
    /// A line of an input script without its frame, such as `walk 4,2`. Answers whether it applied,
    /// and throws Error when it cannot be read.
    bool send(const std::string& command);
    /// Whether what follows `wait-until` in a script has come about, such as `turn`. Throws Error
    /// when it cannot be read.
    [[nodiscard]] bool holds(const std::string& condition) const;
    /// What has happened since the last call.
    std::vector<Event> takeEvents();

    [[nodiscard]] int frame() const;
    [[nodiscard]] int framesPerSecond() const;
    [[nodiscard]] std::optional<Outcome> outcome() const;
    /// Throws Error for an unknown name.
    [[nodiscard]] std::int64_t variable(const std::string& name) const;
    [[nodiscard]] Values variables() const;
    /// Those of the scenario and the running floor, or of the region, waypoint, object or tile
    /// trigger with that name. Throws Error for an unknown name.
    [[nodiscard]] Values properties(const std::string& name = {}) const;
    [[nodiscard]] std::optional<Prompt> prompt() const;
    /// The messages on screen now, oldest first.
    [[nodiscard]] std::vector<std::string> messages() const;

    [[nodiscard]] Floor floor() const;
    /// What is seen on a cell of that floor, lowest first.
    [[nodiscard]] std::vector<Tile> tiles(int x, int y) const;
    [[nodiscard]] std::vector<Object> objects() const;

    /// A short text for a file: the seed and the commands so far.
    [[nodiscard]] std::string save() const;
    /// Plays that again, also your actions and tile triggers, and keeps none of its events. Throws
    /// Error, and changes nothing, if it does not lead to the same state in this scenario.
    void restore(const std::string& saved);

private:
    struct Data;
    std::unique_ptr<Data> m_data;
};

} // namespace sortie::runtime
