#pragma once

#include <vector>

namespace sortie::trials {

/// So many out of so many.
struct Share {
    int count = 0;
    int of = 0;

    [[nodiscard]] double value() const { return of > 0 ? static_cast<double>(count) / of : 0; }
};

struct Interval {
    double low = 0;
    double high = 1;
};

/// Where the true share lies with 95% confidence, by Wilson's method.
Interval intervalOf(Share share);

/// The chance of that count or a higher one, if each try succeeds with `chance`.
double chanceOfAtLeast(Share share, double chance);

/// The chance that two samples of one true share differ so much, by Fisher's exact test.
double chanceOfDifference(Share a, Share b);

/// A frame of one run.
struct Moment {
    int run = 0;
    int frame = 0;

    bool operator==(const Moment&) const = default;
};

/// In how many runs something happened, and an example.
struct RunCount {
    int runs = 0;
    Moment first{};

    void add(Moment moment)
    {
        if (runs++ == 0)
            first = moment;
    }

    bool operator==(const RunCount&) const = default;
};

/// When something happened, run by run. It takes room for each different frame, not for each run.
class Spread {
public:
    void add(Moment moment);

    [[nodiscard]] int runs() const { return m_runs; }

    /// By frame.
    [[nodiscard]] const std::vector<RunCount>& frames() const { return m_frames; }

    // There must be a run. Between two, each answers the earlier.
    [[nodiscard]] Moment at(double share) const;
    [[nodiscard]] Moment earliest() const { return at(0); }
    [[nodiscard]] Moment median() const { return at(0.5); }
    [[nodiscard]] Moment latest() const { return at(1); }

    bool operator==(const Spread&) const = default;

private:
    std::vector<RunCount> m_frames;
    int m_runs = 0;
};

} // namespace sortie::trials
