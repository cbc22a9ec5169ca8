package tidemark.host.browser;

import java.util.ArrayList;
import java.util.List;
import tidemark.console.DryRun;
import tidemark.page.LivePage;
import tidemark.page.Snapshot;
import tidemark.run.Run;
import tidemark.screen.Options;
import tidemark.script.NamedFiles;
import tidemark.text.Json;

/** A whole lesson, for paper. */
final class Worksheet {
    private Worksheet() {}

    /** The projector's view of each page. A run is drawn where it is asked about, and where it stops growing. */
    static Json of(String lesson, NamedFiles files, Options options) {
        List<DryRun.Page> pages = DryRun.pagesOf(lesson, files, options);
        var projector = new LivePage(options.messages());
        var views = new ArrayList<Json>();
        for (int at = 0; at < pages.size(); at++) {
            Snapshot page = pages.get(at).console();
            Run run = page.run();
            boolean goesOn =
                    at + 1 < pages.size() && pages.get(at + 1).console().runNumber() == page.runNumber();
            views.add(projector
                    .view(page, run.settings(), run.size())
                    .and("showsRun", !goesOn || pages.get(at).question().isPresent()));
        }
        return Json.of("title", files.titleOf(lesson, options.messages().isChinese()))
                .and("pages", views);
    }
}
