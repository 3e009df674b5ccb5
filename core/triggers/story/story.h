#pragma once

#include "core/model/dialogue.h"
#include "core/model/result.h"
#include "core/triggers/story/action_sequence.h"

#include <vector>

namespace sortie {

struct Scenario;

inline constexpr int fightFrames = 5;

/// A dialogue or a shop: what holds the player's orders until it is answered.
struct Prompt {
    PromptId id;
    Errand errand;
    const Dialogue* dialogue = nullptr; ///< In the shared scenario; null for a shop.
    const DialogueLine* line = nullptr; ///< Null until its turn has come.
    std::vector<const DialogueChoice*> choices{};
    Clauses offers{};

    [[nodiscard]] int optionCount() const
    {
        return static_cast<int>(dialogue ? choices.size() : offers.size());
    }
};

/// With each `{name}` of a variable replaced by its present value.
QString withVariables(const Text& text, const PlayState& state);

/// Names a line for a game's translations: "keeper/3", or with its label "keeper/farewell".
QString textKeyOf(const Dialogue& dialogue, const DialogueLine& line, const Scenario& scenario);

/// Empty for a speaker without one. A shop has the look of its tile.
Tile portraitOf(const Prompt& prompt, const Scenario& scenario);

/// The actions that are waiting, and the prompts, which take their turns. All kinds of trigger
/// share it.
class Story {
public:
    struct Waiting {
        ActionSequence sequence;
        const Clauses* cleanUp = nullptr;
    };

    /// Runs actions now, as far as they go, and the rest in later frames. `cleanUp` follows their
    /// end. Both must be the scenario's.
    void run(TriggerContext& context, const Clauses& actions, const Caller& caller,
             const Clauses* cleanUp = nullptr);

    /// Resumes what waits, oldest first. Called once a frame.
    void step(TriggerContext& context);

    std::optional<PromptId> startDialogue(TriggerContext& context, const Clause& action,
                                          const Caller& caller);
    std::optional<PromptId> openShop(TriggerContext& context, Clauses offers, const Caller& caller);

    /// What the player is being asked, or null.
    [[nodiscard]] const Prompt* prompt() const
    {
        return m_prompts.empty() ? nullptr : &m_prompts.front();
    }
    /// Whether a dialogue shows a line that offers no choice.
    [[nodiscard]] bool showsPlainLine() const
    {
        return prompt() && prompt()->dialogue && prompt()->choices.empty();
    }
    [[nodiscard]] bool isPending(PromptId id) const;
    [[nodiscard]] const std::vector<Waiting>& waiting() const { return m_waiting; }

    /// Takes a choice or buys an offer, counted from 0.
    Result<void> choose(TriggerContext& context, int option);

    /// Goes past a line without choices, or leaves a shop.
    Result<void> proceed(TriggerContext& context);

    /// Counts one action against the frame's limit, and answers whether it may run.
    bool spendWork(TriggerContext& context);

private:
    void resume(TriggerContext& context, Waiting work);
    std::optional<PromptId> enqueue(TriggerContext& context, Prompt prompt);
    void begin(TriggerContext& context);
    void follow(TriggerContext& context, const DialogueJump& jump);
    void showLineFrom(TriggerContext& context, size_t position);
    void close(TriggerContext& context);
    Result<void> buy(TriggerContext& context, const Clause& offer);

    std::vector<Waiting> m_waiting;
    std::vector<Prompt> m_prompts;
    PromptId m_lastPrompt;
    int m_workDone = 0;
    int m_depth = 0;
};

} // namespace sortie
