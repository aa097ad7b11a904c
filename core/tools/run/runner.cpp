#include "run/runner.h"

#include "analysis/serials.h"
#include "run/session.h"
#include "text/places.h"

#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

namespace chaselab::internal {

struct Runner::Thread {
    using Command = std::function<void(Session&)>;
    struct Waiting {
        Posting posting;
        std::size_t index;
    };

    Thread(const Scenario& scenario, std::function<void()> callback,
           std::function<void(const std::string&)> failed)
        : session(std::make_shared<const Scenario>(scenario)), onFrame(std::move(callback)),
          onFailure(std::move(failed)), newest(std::make_shared<const Frame>(session.makeFrame())),
          worker([this] { run(); }) {}

    ~Thread() {
        {
            const std::scoped_lock lock(mutex);
            stopping = true;
        }
        changed.notify_all();
        worker.join();
    }

    template <class Work>
    void attempt(const Work& work) {
        try {
            work();
        } catch (const std::exception& error) {
            session.abandon();
            if (onFailure) {
                onFailure(messageOf(error));
            }
        }
    }

    void run() {
        // About one display frame: more ticks between pictures would only make the view jerky.
        constexpr std::chrono::milliseconds tickBudget(16);
        std::unique_lock lock(mutex);
        while (true) {
            changed.wait(lock, [this] { return stopping || busy || !queue.empty(); });
            if (stopping) {
                return;
            }
            const std::vector<Command> commands = std::exchange(queue, {});
            const std::uint64_t done = sent;
            replaceable.reset();
            lock.unlock();

            for (const Command& command : commands) {
                attempt([&] { command(session); });
            }
            std::shared_ptr<Frame> frame;
            attempt([&] {
                session.catchUp(tickBudget);
                frame = std::make_shared<Frame>(session.makeFrame());
            });
            if (!frame) {
                frame = std::make_shared<Frame>(session.makeFrame());
            }
            frame->commandsDone = done;

            lock.lock();
            newest = std::move(frame);
            busy = session.isBusy();
            lock.unlock();
            changed.notify_all();
            if (onFrame) {
                onFrame();
            }
            lock.lock();
        }
    }

    Session session; ///< Only the worker touches it.
    std::function<void()> onFrame;
    std::function<void(const std::string&)> onFailure;

    std::mutex mutex; ///< Guards all below.
    std::condition_variable changed;
    std::vector<Command> queue;
    std::optional<Waiting> replaceable; ///< A change or a seek with only time passing after it.
    std::uint64_t sent = 0;
    bool stopping = false;
    bool busy = false;
    std::shared_ptr<const Frame> newest;

    std::thread worker; ///< Last, so that it starts when the rest is ready.
};

Runner::Runner(const Scenario& scenario, std::function<void()> onFrame,
               std::function<void(const std::string&)> onFailure)
    : thread_(std::make_unique<Thread>(scenario, std::move(onFrame), std::move(onFailure))) {}

Runner::~Runner() = default;

void Runner::post(std::function<void(Session&)> command, Posting posting) {
    {
        const std::scoped_lock lock(thread_->mutex);
        std::vector<Thread::Command>& queue = thread_->queue;
        std::optional<Thread::Waiting>& last = thread_->replaceable;
        ++thread_->sent;
        if (last && last->posting == posting) {
            queue[last->index] = std::move(command);
        } else {
            if (posting == Posting::InOrder) {
                last.reset();
            } else if (posting != Posting::TimePassing) {
                last = {posting, queue.size()};
            }
            queue.push_back(std::move(command));
        }
    }
    thread_->changed.notify_all();
}

void Runner::load(std::shared_ptr<const Scenario> scenario) {
    post([shared = std::move(scenario)](Session& session) { session.load(shared); });
}

void Runner::apply(Edit edit) {
    const Posting posting =
        std::holds_alternative<ChangeScenario>(edit) ? Posting::ScenarioChange : Posting::InOrder;
    post([edit = std::move(edit)](Session& session) { session.apply(edit); }, posting);
}

void Runner::setPlaying(bool playing) {
    post([playing](Session& session) { session.setPlaying(playing); });
}

void Runner::setTimeScale(double scale) {
    post([scale](Session& session) { session.setTimeScale(scale); });
}

void Runner::advance(double seconds) {
    post([seconds](Session& session) { session.advance(seconds); }, Posting::TimePassing);
}

void Runner::step(int ticks) {
    post([ticks](Session& session) {
        for (int i = 0; i < ticks; ++i) {
            session.step();
        }
    });
}

void Runner::seek(std::int64_t tick) {
    post([tick](Session& session) { session.seek(tick); }, Posting::Seek);
}

void Runner::seekBy(std::int64_t ticks) {
    post([ticks](Session& session) { session.seekBy(ticks); });
}

void Runner::seekWithNewestSettings(std::int64_t tick) {
    post([tick](Session& session) { session.seekWithNewestSettings(tick); });
}

void Runner::replay(std::vector<TimedEdit> inputs, std::int64_t tick) {
    post([inputs = std::move(inputs), tick](Session& session) { session.replay(inputs, tick); });
}

void Runner::takeRecording(std::function<void(Recording)> use) {
    post([use = std::move(use)](Session& session) { use(session.timeline().whole()); });
}

void Runner::setView(const View& view) {
    post([view](Session& session) { session.setView(view); });
}

void Runner::select(std::optional<ChaserId> chaser) {
    post([chaser](Session& session) { session.select(chaser); });
}

void Runner::selectAt(Point point, double slack, std::size_t arena) {
    post([=](Session& session) {
        const std::optional<ChaserId> slot = chaserAt(session.engine(), point, slack, arena);
        session.select(slot ? std::optional(serialOfSlot(session.engine(), *slot)) : std::nullopt);
    });
}

void Runner::selectNeighbour(std::size_t group, bool forward) {
    post([=](Session& session) {
        session.select(neighbourOfSelection(session.engine(), session.selected(), group, forward));
    });
}

void Runner::startRecording() {
    post(&Session::startRecording);
}

void Runner::stopRecording(std::function<void(std::vector<TrackSample>)> onDone) {
    post([onDone = std::move(onDone)](Session& session) { onDone(session.stopRecording()); });
}

std::shared_ptr<const Frame> Runner::frame() const {
    const std::scoped_lock lock(thread_->mutex);
    return thread_->newest;
}

std::uint64_t Runner::commandsSent() const {
    const std::scoped_lock lock(thread_->mutex);
    return thread_->sent;
}

void Runner::wait() const {
    std::unique_lock lock(thread_->mutex);
    thread_->changed.wait(
        lock, [this] { return thread_->newest->commandsDone == thread_->sent && !thread_->busy; });
}

} // namespace chaselab::internal
