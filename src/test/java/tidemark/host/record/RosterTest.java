package tidemark.host.record;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RosterTest {
    private final Roster roster = new Roster(List.of(
            new Person("Ann Lee", "2024001"),
            new Person("张伟", "2024002"),
            new Person("张伟", "2024003"),
            new Person("O'Neil, Bo Jr.", "S-007"),
            new Person("Student 11", "02"),
            new Person("Eve", "")));

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            2024001 Ann Lee        | 2024001
            ann lee 2024001        | 2024001
            Ann Lee (2024001)      | 2024001
            2024001_Ann_Lee        | 2024001
            Ａｎｎ　Ｌｅｅ（２０２４００１） | 2024001
            张伟2024002             | 2024002
            2024003-张伟            | 2024003
            2024002_张伟            | 2024002
            【2024003】张 伟         | 2024003
            张伟，2024002           | 2024002
            O'Neil, Bo Jr. (s-007) | S-007
            2 Student 11           | 02
            Student 11 (02)        | 02
            """)
    void idAndNameTogetherMeanTheirOwner(String typed, String id) {
        assertEquals(List.of(id), roster.called(typed).stream().map(Person::id).toList());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2024001 张伟",
                "Ann Lee 2024002",
                "Ann 2024001",
                "Ann Lee 20240011",
                "Ann Lee 2024001 张伟",
                "Eve 2024001",
                "Student 1 12",
                "()",
                ""
            })
    void idWithAnyOtherNameMeansNobody(String typed) {
        assertEquals(List.of(), roster.called(typed));
    }

    @Test
    void oneWhoNamedThemselvesWithIdAndNameIsFound() {
        assertEquals(Optional.of(new Person("张伟", "2024003")), roster.find(new Person("张伟 2024003", "")));
        assertEquals(Optional.empty(), roster.find(new Person("张伟", "")));
    }
}
