package tidemark.table;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static tidemark.Given.assertSays;

import org.junit.jupiter.api.Test;
import tidemark.Given;
import tidemark.text.Language;
import tidemark.text.Messages;

/** Chinese has no spaces between words, so a number that is not set off from the next phrase is read as its subject. */
class ChineseTotalsTest {
    @Test
    void pageSetsTheEventsOffFromTheLosses() {
        assertEquals("共 2 条事件，丢失 0 条 · 1 个窗口已触发", new Messages(Language.ZH).say("page.totals", 2, 0, 1));
    }

    @Test
    void eachNumberInTheConsoleStandsWithWhatItCounts() {
        Given console = new Given().language(Language.ZH).after("a,1000,5", "a,9000", "a,2000,7", "a,9000,filtered");
        assertSays(console.type("compare maxOutOfOrderness 0s"), "去向不同的事件有 1 条，", "#2：条数 1，求和 5");
        assertSays(console.type("set maxOutOfOrderness 0s"), "丢失的事件 0 -> 1 条，已触发的窗口 0 -> 1 个，");
        assertSays(console.finish(), "4 条事件 = 接收 2 + 丢弃 1 + 侧输出 0 + 被过滤 1");
    }
}
