package tidemark.host.record;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static tidemark.Given.assertSays;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tidemark.text.Language;
import tidemark.text.Messages;
import tidemark.text.Refusal;

class RosterFileTest {
    @TempDir
    Path folder;

    private String read(String text) throws IOException {
        try {
            return RosterFile.read(Files.writeString(folder.resolve("r"), text).toString(), UTF_8)
                    .people()
                    .toString();
        } catch (Refusal refusal) {
            return new Messages(Language.EN).say(refusal.reason());
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2024级花名册,,\n序号,学号,姓名\n,,Points Possible\n1,01,\"Byron, Ada\"\n2,02,李雷",
                "Name,ID,Notes; remarks\n\"Byron, Ada\",01,x\n李雷,02,y",
                "name,id\n\"Byron, Ada\",01\n李雷,02",
                "\ufeffID;Student;Email\r\n01;Byron, Ada;a@b\r\n\r\n;;\r\n02; 李雷 ;\r\n",
                "\n学号\t班级\t姓名\n01\t1\tByron,\u00a0Ada\n02\t1\t李雷\u200b\t\n",
                "\"Student ID\",\"Full name\"\r01,\"Byron, Ada\"\r02,李雷\r"
            })
    void tableGivesNamesAndIds(String text) throws IOException {
        assertEquals("[Byron, Ada (01), 李雷 (02)]", read(text));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Byron, Ada\n李雷",
                "\"Byron, Ada\"\r\n\r\n李雷\r\n",
                "Name\n\"Byron, Ada\"\n李雷\n",
                "Name,,\n\"Byron, Ada\",,\n李雷,,\n",
                "姓名\nByron, Ada\n李雷\n"
            })
    void listGivesNames(String text) throws IOException {
        assertEquals("[Byron, Ada, 李雷]", read(text));
    }

    @Test
    void whatIsUnclearNamesItsCause() throws IOException {
        assertSays(read("01,Ada\n02,Bob\n"), "line 1", "no column is headed name");
        assertSays(read("Name,\"a\"b\nAda,1\n"), "quote");
        assertSays(read("first name,last name\nAda,Byron\n"), "no column is headed name");
        assertSays(read("name,id\nAda,1\nBob,1\n"), "line 3", "1 is on line 2 too");
        assertSays(read("name,id\n,1\n"), "line 2", "A name has");
        assertSays(read("id\n01\n"), "no column is headed name");
        assertSays(read("name\n"), "from 1 to 2,000 names");
    }
}
