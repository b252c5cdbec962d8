//! The common names of rules.

/// Names, in lower case and as `simplified` leaves them, and then the rule that they stand for.
const NAMES: &str = "\
life conwayslife conway conwaylife gameoflife conwaysgameoflife normal B3/S23
highlife B36/S23
seeds B2/S
daynight dayandnight B3678/S34678
lifewithoutdeath flakes inkspot B3/S012345678
maze B3/S12345
mazectric B3/S1234
2x2 B36/S125
morley move B368/S245
replicator B1357/S1357
fredkin B1357/S02468
diamoeba B35678/S5678
amoeba B357/S1358
anneal B4678/S35678
assimilation B345/S4567
coagulations B378/S235678
coral B3/S45678
drylife B37/S23
dotlife B3/S023
eightlife B3/S238
flock B3/S12
gnarl B1/S1
honeylife B38/S238
livefreeordie B2/S0
longlife B345/S5
lowdeath B368/S238
pedestrianlife B38/S23
pseudolife B357/S238
serviettes persianrug persianrugs B234/S
stains B3678/S235678
vote B5678/S45678
walledcities B45678/S2345
34life B34/S34
antilife B0123478/S01234678
tlife B3/S2-i34q
justfriends B2-a/S12
leaplife B2n3/S23-q
conway-- B3/S2-ei3
history LifeHistory
briansbrain /2/3
starwars 345/2/4
frogs 12/34/3
banners 2367/3457/5
bloomerang 234/34678/24
burst 0235678/3468/9
caterpillars 124567/378/4
fireworks 2/13/21
lava 12345/45678/8
spirals 2/234/5
sticks 3456/2/6
swirl 23/34/8
transers 345/26/5
bosco boscosrule R5,C0,M1,S34..58,B34..45,NM
waffle R7,C0,M1,S100..200,B75..170,NM
globe R8,C0,M0,S163..223,B74..252,NM";

/// Names that different programs give to different rules.
const AMBIGUOUS: [(&str, [&str; 2]); 2] = [
    ("bugs", ["B3567/S15678", "R5,C0,M1,S34..58,B34..45,NM"]),
    ("majority", ["B5678/S45678", "R4,C0,M1,S41..81,B41..81,NM"]),
];

/// Golly builds these in, so there is no rule file to ask for.
const UNSUPPORTED: [&str; 3] = ["jvn29", "nobili32", "hutton32"];

/// A name without what people vary in typing it: case, spaces, and a mark between two words. Any other mark may be all
/// that tells two rules apart, as in `Conway--`.
pub fn simplified(name: &str) -> String {
    let letters: Vec<char> = name.chars().filter(|&c| c != ' ').map(|c| c.to_ascii_lowercase()).collect();
    let is_word = |at: usize| letters.get(at).is_some_and(char::is_ascii_alphanumeric);
    let joins = |at: usize| {
        matches!(letters[at], '-' | '_' | '\'' | '’' | '&') && is_word(at.wrapping_sub(1)) && is_word(at + 1)
    };
    (0..letters.len()).filter(|&at| !joins(at)).map(|at| letters[at]).collect()
}

pub fn rule_named(name: &str) -> Option<&'static str> {
    let name = simplified(name);
    crate::scan::lines(NAMES).find_map(|line| {
        let words = || crate::scan::words(line, |byte| byte == b' ');
        words().any(|known| known == name).then(|| words().last())?
    })
}

pub fn meanings_if_ambiguous(name: &str) -> Option<[&'static str; 2]> {
    let name = simplified(name);
    AMBIGUOUS.iter().find(|(known, _)| *known == name).map(|&(_, meanings)| meanings)
}

pub fn is_unsupported(name: &str) -> bool {
    UNSUPPORTED.contains(&simplified(name).as_str())
}
