package tidemark.host.classroom;

import java.util.List;
import tidemark.page.ClassBoard;
import tidemark.text.Messages;

/** What the projector shows of a class. A tally stays up until the teacher goes on from the page that came with it. */
final class Board {
    private int tallied;
    private Object pageOfTally = "";
    private boolean showsTally;

    /** {@code page} is another whenever the teacher has gone on. */
    ClassBoard of(Meeting open, Object page, Messages messages) {
        Results results = open.results;
        if (results != null && results.serial() != tallied) {
            tallied = results.serial();
            pageOfTally = page;
            showsTally = true;
        }
        showsTally &= page.equals(pageOfTally);
        String address = open.doors.page();
        String link = address + "#" + open.admission.longCode();
        String notice = open.notice().map(messages::say).orElse("");
        if (results == null || !showsTally) {
            return new ClassBoard(open.joinLine(), address, link, open.count(messages), notice, "", List.of(), "");
        }
        String summary = results.summary(messages);
        return new ClassBoard(
                open.joinLine(),
                address,
                link,
                open.count(messages),
                notice,
                open.asked().isPresent() ? messages.say("question.last", summary) : summary,
                results.bars(messages),
                results.commonestMistake(messages));
    }
}
