#include <sortie/runtime.h>
#include <sortie/sortie.h>

#include <algorithm>
#include <deque>

namespace sortie::runtime {

/// Keeps what the answer of one function points to.
class Answer {
public:
    const char* text(const std::string& given) { return keep(given).c_str(); }

    template <class T>
    const T& keep(T value)
    {
        return *static_cast<const T*>(
            m_kept.emplace_back(std::make_shared<T>(std::move(value))).get());
    }

    /// The first of the converted items.
    template <class Items, class Convert>
    const auto* list(const Items& items, Convert convert)
    {
        std::vector<decltype(convert(*items.begin()))> converted;
        std::ranges::transform(items, std::back_inserter(converted), convert);
        return keep(std::move(converted)).data();
    }

    sortie_values values(const Values& given)
    {
        return {list(given,
                     [&](const auto& each) {
                         return sortie_value{text(each.first), text(each.second)};
                     }),
                static_cast<int>(given.size())};
    }

    sortie_texts texts(const std::vector<std::string>& given)
    {
        return {list(given, [&](const std::string& each) { return text(each); }),
                static_cast<int>(given.size())};
    }

    sortie_tile tile(const Tile& given)
    {
        const int flips = (given.flippedHorizontally ? SORTIE_FLIPPED_HORIZONTALLY : 0)
                          | (given.flippedVertically ? SORTIE_FLIPPED_VERTICALLY : 0)
                          | (given.flippedDiagonally ? SORTIE_FLIPPED_DIAGONALLY : 0);
        return {text(given.sheet), given.index, flips, given.isAbove ? 1 : 0,
                values(given.properties)};
    }

private:
    std::vector<std::shared_ptr<const void>> m_kept;
};

} // namespace sortie::runtime

using namespace sortie::runtime;

namespace {

std::string& latestError()
{
    thread_local std::string message;
    return message;
}

/// Answers `failed` in place of any exception, and if one of the `needed` pointers is null.
template <class Value, class Work, class... Pointers>
Value guarded(Value failed, Work work, Pointers... needed) noexcept
{
    try {
        latestError().clear();
        if ((!needed || ...))
            throw Error("An argument is NULL.");
        return work();
    } catch (const std::bad_alloc&) {
        latestError() = "No memory."; // Short enough to need none.
    } catch (const std::exception& error) {
        latestError() = error.what();
    } catch (...) {
        latestError() = "Unknown fault.";
    }
    return failed;
}

int outcomeOf(const Game& game)
{
    const auto outcome = game.outcome();
    return outcome ? SORTIE_WON + static_cast<int>(*outcome) : SORTIE_PLAYING;
}

constexpr int failedNumber = SORTIE_FAILED;

} // namespace

// NOLINTBEGIN(readability-identifier-naming): these are C's names.
struct sortie_game {
    Game game;
    std::deque<Event> events{};
    Answer event{};
    Answer state{};
    Answer tiles{};
    Answer properties{};
    std::string saved{};
};

const char* sortie_error(void)
{
    return latestError().c_str();
}

sortie_game* sortie_load(const char* path, uint64_t seed)
{
    return guarded<sortie_game*>(
        nullptr,
        [&] {
            return new sortie_game{Game(reinterpret_cast<const char8_t*>(path), {.seed = seed})};
        },
        path);
}

sortie_game* sortie_copy(const sortie_game* game)
{
    return guarded<sortie_game*>(
        nullptr,
        [&] {
            return new sortie_game{game->game, game->events};
        },
        game);
}

void sortie_free(sortie_game* game)
{
    delete game;
}

int sortie_step(sortie_game* game)
{
    return guarded(
        failedNumber,
        [&] {
            game->game.step();
            return outcomeOf(game->game);
        },
        game);
}

int sortie_send(sortie_game* game, const char* command)
{
    return guarded(
        failedNumber, [&] { return game->game.send(command) ? 1 : 0; }, game, command);
}

int sortie_holds(sortie_game* game, const char* condition)
{
    return guarded(
        failedNumber, [&] { return game->game.holds(condition) ? 1 : 0; }, game, condition);
}

const sortie_event* sortie_next_event(sortie_game* game)
{
    const auto take = [&]() -> const sortie_event* {
        std::ranges::move(game->game.takeEvents(), std::back_inserter(game->events));
        if (game->events.empty())
            return nullptr;
        Answer& answer = game->event = {};
        const Event event = std::move(game->events.front());
        game->events.pop_front();
        return &answer.keep(sortie_event{event.frame, answer.text(event.kind),
                                         answer.text(event.line), answer.values(event.data)});
    };
    return guarded<const sortie_event*>(nullptr, take, game);
}

const sortie_state* sortie_get_state(sortie_game* game)
{
    const auto describe = [&] {
        Answer& answer = game->state = {};
        const Game& running = game->game;
        const auto describeObject = [&](const Object& each) {
            return sortie_object{each.id,
                                 answer.text(each.name),
                                 answer.text(each.type),
                                 answer.text(each.house),
                                 each.x,
                                 each.y,
                                 each.health,
                                 each.facing,
                                 answer.tile(each.picture),
                                 answer.values(each.properties),
                                 answer.text(each.handle)};
        };
        const Floor floor = running.floor();
        const std::vector<Object> objects = running.objects();
        sortie_state state{running.frame(),
                           running.framesPerSecond(),
                           outcomeOf(running),
                           answer.text(floor.name),
                           floor.width,
                           floor.height,
                           answer.values(running.variables()),
                           answer.texts(running.messages()),
                           answer.list(objects, describeObject),
                           static_cast<int>(objects.size()),
                           nullptr};
        if (const auto prompt = running.prompt()) {
            state.prompt = &answer.keep(
                sortie_prompt{prompt->isShop ? 1 : 0, answer.text(prompt->speaker),
                              answer.text(prompt->text), answer.text(prompt->key),
                              answer.tile(prompt->portrait), answer.texts(prompt->options)});
        }
        return &answer.keep(state);
    };
    return guarded<const sortie_state*>(nullptr, describe, game);
}

int sortie_get_tiles(sortie_game* game, int x, int y, const sortie_tile** tiles)
{
    const auto describe = [&] {
        Answer& answer = game->tiles = {};
        const std::vector<Tile> seen = game->game.tiles(x, y);
        *tiles = answer.list(seen, [&](const Tile& tile) { return answer.tile(tile); });
        return static_cast<int>(seen.size());
    };
    return guarded(failedNumber, describe, game, tiles);
}

const sortie_values* sortie_get_properties(sortie_game* game, const char* name)
{
    const auto describe = [&] {
        const Values values = game->game.properties(name);
        Answer& answer = game->properties = {};
        return &answer.keep(answer.values(values));
    };
    return guarded<const sortie_values*>(nullptr, describe, game, name);
}

const char* sortie_save(sortie_game* game)
{
    return guarded<const char*>(
        nullptr, [&] { return (game->saved = game->game.save()).c_str(); }, game);
}

int sortie_restore(sortie_game* game, const char* saved)
{
    const auto restore = [&] {
        game->game.restore(saved);
        game->events.clear();
        return 0;
    };
    return guarded(failedNumber, restore, game, saved);
}
// NOLINTEND(readability-identifier-naming)
