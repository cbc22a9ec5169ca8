package tidemark.explain.whatif;

import tidemark.answer.Answer;
import tidemark.answer.Wording;
import tidemark.engine.Placement;
import tidemark.explain.trial.Difference;
import tidemark.run.Summary;
import tidemark.table.Remarks;
import tidemark.table.Totals;
import tidemark.text.Excerpt;

/** What a {@code set} changed. */
public final class DifferenceView {
    private DifferenceView() {}

    public static void print(Answer answer, Difference difference) {
        Summary after = difference.after().summary();
        events(answer, difference.saved(), true);
        events(answer, difference.lost(), false);
        difference.moved().items().forEach(moved -> window(answer, moved, difference.hasOtherWindows()));
        if (difference.moved().omitted() > 0) {
            answer.item("table.moreWindows", difference.moved().omitted());
        }
        if (!difference.isMatched()) {
            answer.item("table.unmatched");
        }
        if (!difference.before().equals(after)) {
            Totals.change(answer, difference.before(), after);
        } else if (difference.saved().total()
                        + difference.lost().total()
                        + difference.moved().total()
                == 0) {
            answer.item(difference.hasOtherWindows() ? "table.otherWindows" : "table.sameTotals");
        }
    }

    private static void events(Answer answer, Excerpt<Difference.Changed> steps, boolean areSaved) {
        Wording wording = answer.wording();
        for (Difference.Changed changed : steps.items()) {
            Placement is = changed.is();
            String kept = changed.was().isTooLate() ? "table.nowAccepted" : "table.nowComplete";
            String key = is.isPartlyLost() ? "table.nowPartly" : is.isLost() ? "table.nowTooLate" : kept;
            String now = wording.say(key, Remarks.fate(wording, is));
            String time = wording.time(is.eventTime());
            answer.item(areSaved ? "table.saved" : "table.lost", changed.step(), is.key(), time, now);
        }
        if (steps.omitted() > 0) {
            answer.item(areSaved ? "table.savedMore" : "table.lostMore", steps.omitted());
        }
    }

    private static void window(Answer answer, Difference.Moved moved, boolean isOtherWindow) {
        String key;
        if (moved.after() == Difference.NEVER) {
            key = isOtherWindow ? "table.firesNeverOther" : "table.firesNever";
        } else if (moved.before() == Difference.NEVER || moved.before() == Difference.NOT_FIRED) {
            key = moved.before() == Difference.NEVER ? "table.firesNew" : "table.firesNow";
        } else if (moved.after() == Difference.NOT_FIRED) {
            key = isOtherWindow ? "table.firesNoLongerOther" : "table.firesNoLonger";
        } else {
            key = (moved.after() < moved.before() ? "table.firesEarlier" : "table.firesLater")
                    + (isOtherWindow ? "Other" : "");
        }
        answer.item(key, moved.key(), moved.window(), moved.before(), moved.after());
    }
}
