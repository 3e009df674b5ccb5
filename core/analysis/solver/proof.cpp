#include "core/analysis/solver/proof.h"

#include "core/play/script_player.h"
#include "core/play/script_text.h"

namespace sortie::solver {
namespace {

/// Under another seed things arrive at other times, so a win may come this much later.
constexpr int secondsOfGrace = 120;
constexpr int mostAdditions = 6;

Session replayed(Session session, const Script& script, int lastFrame, const Deadline& deadline)
{
    const Scenario& scenario = session.scenario();
    const auto reread =
        readScript(writeScript(script, scenario, session.rules()), scenario, session.rules());
    ScriptPlayer player(reread ? *reread : Script{});
    while (reread && session.frame() <= lastFrame && !session.outcome() && !deadline.hasPassed()) {
        player.applyDue(session);
        session.step();
    }
    return session;
}

Session startedWithSeed(const Session& start, std::uint64_t seed)
{
    PlayOptions options = start.state().options();
    options.seed = seed;
    return {start.designed(), start.world().rules, std::move(options)};
}

void addTo(Proof& proof, const Attempt& attempt)
{
    std::ranges::copy(attempt.script(), std::back_inserter(proof.script));
    std::ranges::copy(attempt.walkthrough(), std::back_inserter(proof.walkthrough));
}

} // namespace

std::optional<Proof> prove(const Attempt& won, const Session& start, const Finisher& finish,
                           const Deadline& deadline)
{
    Proof proof{.wonAt = won.session().frame()};
    addTo(proof, won);
    if (replayed(start, proof.script, proof.wonAt, deadline).outcome() != Outcome::Won)
        return std::nullopt;

    const int grace = secondsOfGrace * start.rules().framesPerSecond;
    int lastFrame = proof.wonAt + grace;
    int additions = 0;
    std::uint64_t seed = start.state().options().seed;
    for (int confirmed = 0; confirmed < confirmingSeeds;) {
        const Session other =
            replayed(startedWithSeed(start, ++seed), proof.script, lastFrame, deadline);
        if (other.outcome() == Outcome::Won) {
            ++confirmed;
            continue;
        }
        if (other.outcome() || !finish || deadline.hasPassed() || ++additions > mostAdditions)
            return std::nullopt;
        // It comes after every win so far, so it cannot spoil one.
        const std::optional<Attempt> rest = finish(other);
        if (!rest)
            return std::nullopt;
        addTo(proof, *rest);
        lastFrame = rest->session().frame() + grace;
        confirmed = 0;
    }
    return proof;
}

} // namespace sortie::solver
