// Plays spike-trap.sortie.yaml with a tile trigger type and an action of its own.

#include <sortie/runtime.h>

#include <iostream>

using namespace sortie::runtime;

namespace {

/// Holds the hero for ten frames, wounds them by the tile's `damage`, and is then used up.
TileTrigger makeSpikes(int /*type*/)
{
    return {.priority = 65, .step = [framesLeft = 10](Context& context) mutable {
                if (--framesLeft > 0)
                    return Progress::Waiting;
                const int damage = std::stoi(context.property("damage").value_or("10"));
                context.setVariable("health", context.variable("health") - damage);
                context.removeTile();
                return Progress::Done;
            }};
}

void printEvents(Game& game)
{
    for (const Event& event : game.takeEvents()) {
        std::cout << event.frame << ' ' << event.kind;
        for (const std::string& field : event.fields)
            std::cout << ' ' << field;
        std::cout << '\n';
    }
}

} // namespace

int main(int argc, char** argv)
{
    Options options;
    options.tileTriggers[100] = makeSpikes;
    options.actions["fanfare"] = [](Context&, std::int64_t notes) {
        std::cout << "Trumpets play " << notes << " notes.\n";
    };

    try {
        Game game(argc > 1 ? argv[1] : "spike-trap.sortie.yaml", options);
        game.send("walk 4,0");
        while (!game.outcome() && game.frame() < 60 * game.framesPerSecond()) {
            game.step();
            if (game.prompt())
                game.send("continue");
            printEvents(game);
        }
        const bool won = game.outcome() == Outcome::Won;
        std::cout << (won ? "Won" : "Not won") << " with " << game.variable("health")
                  << " health.\n";
        return won ? 0 : 1;
    } catch (const Error& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}
