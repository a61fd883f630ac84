// What the provider requires, written from its requirements and not from the specs.

export const routes = `/ /changelog /getting-started/ /getting-started/authorization /getting-started/rate-limiting
  /specific-documentation/artist-picture-management/picture-display-reporting
  /specific-documentation/artist-picture-management/retrieving-picture
  /datafeed/delivery /datafeed/dataset /datafeed/matching-report /datafeed/appendix/credit
  /datafeed/metadata-format/album /datafeed/metadata-format/artist /datafeed/metadata-format/repository
  /datafeed/metadata-format/track /datafeed/metadata-format/work
  /category/appendix /category/artistpicturemanagement /category/metadata /category/specificdocumentation
  /api/reference /api/reference/moodmedia`.split(/\s+/);

const paged = 'offset limit';
const streaming = 'musicbrainz spotify deezer napster qobuz apple sevendigital';
const filters = (platforms) => platforms.replace(/\w+/g, '$&_id');
const ranking = `${paged} id_genre month year country_code`;

/** The query parameters of each operation. `!` marks a required one. */
export const operations = {
  'GET /api/artist': `query page isni ${filters(`${streaming} discogs linemusic wikidata`)}`,
  'GET /api/artist/{id}': '',
  'GET /api/artist/{id}/biographies': paged,
  'GET /api/artist/{id}/pictures': `${paged} format`,
  'GET /api/artist/{id}/albums': paged,
  'GET /api/artist/{id}/popularity': '',
  'GET /api/album': 'query! page release_date artist',
  'GET /api/album/{id}': '',
  'GET /api/album/{id}/coverart': '',
  'GET /api/album/{id}/audiodescriptions': '',
  'GET /api/album/{id}/credits': '',
  'GET /api/album/{id}/releases': paged,
  'GET /api/album/{id}/reviews': paged,
  'GET /api/picture/log': 'limit start_after',
  'GET /api/artist-title': 'name! title! page',
  'GET /api/popularity/artist': ranking,
  'GET /api/popularity/recording': ranking,
  'GET /api/charts': paged,
  'GET /api/country': paged,
  'GET /api/role': paged,
  'GET /api/show-type': paged,
  'GET /api/country/{id}': '',
  'GET /api/role/{id}': '',
  'GET /api/show-type/{id}': '',
  'GET /api/genre': `id_parent ${paged}`,
  'GET /api/genre/{id}': '',
  'GET /api/genre/{id}/artists': paged,
  'GET /api/lyrics': 'query! page',
  'GET /api/recommendation': `ms_track_ids ms_artist_ids audio_bpm audio_arousal audio_valence audio_intensity
    audio_moods year_range results_nb min_accuracy order_by`,
  'GET /api/recording': `query page isrc ${filters(`${streaming} lyricfind`)}`,
  'GET /api/recording/{id}': '',
  'GET /api/recording/{id}/audiodescriptions': '',
  'GET /api/recording/{id}/lyric': '',
  'GET /api/recording/{id}/popularity': '',
  'GET /api/recording/{id}/credits': '',
  'GET /api/recording/{id}/charts': paged,
  'GET /api/recording/{idRecording}/charts/{idCharts}': paged,
  'GET /api/show': 'query! type artist page',
  'GET /api/show/{id}': '',
  'GET /api/show/{id}/pictures': `${paged} format`,
  'GET /api/release': `query page barcode release_date ${filters(`${streaming} discogs`)}`,
  'GET /api/release/toc': 'toc! page',
  'GET /api/release/{id}': '',
  'GET /api/release/{id}/tracks': paged,
  'GET /api/work': 'query! iswc ipi rightOwner',
  'GET /health': '',
  'GET /user/api/status': '',
  'POST /report/picture/usage': '',
  'GET /moodmedia/search': 'artist title results_nb min_match',
  'GET /moodmedia/recommendation': 'ms_track_ids ms_artist_ids mm_track_ids results_nb filter_no catalog min_accuracy',
  'GET /moodmedia/playlist': 'playlist_url! catalog',
};

const biography = 'lang source content author copyright';
const picture = `id_picture id_picture_version name source format width height mimetype copyright tags
  metas{id quality_rank title date_created date_submitted orientation collection_name copyright credit_line
  license_model artist editorial_segments product_types people editorial_source{id name} max_dimensions{height width}
  allowed_use{how_can_i_use_it release_info usage_restrictions}}`;
const names = 'translated{lang name}';
const titles = 'translated{lang title subtitle}';
const artist = (name, member) => `id! name! type! isni real_firstname_lastname gender main_role country_name
  country_code influence_country_name influence_country_code aliases{alias link} ${names}
  socials{tiktok twitter website youtube facebook instagram soundcloud} externals{${streaming} discogs linemusic wikidata}
  birth_date debut_date death_date birth_place death_place activity_periods{start_date! end_date} famous_for awards
  genres{id_genre ${name} link} roles{id_role ${name} link} related_artists{id_artist ${name} link}
  band_members{id_artist start_date end_date id_role ${member}} collaborators{id_artist start_date end_date id_role ${member}}`;
const standing = 'charts_used rank score';
const inPeriod = 'best_rank best_country_code best_country_name';
const inCountry = 'best_rank best_month weeks_in_charts';
const popularity = (block, period, country) => `type peak global{${block}}
  catalog{${block} details_by_year{year ${standing} ${period}} details_by_country{code name ${standing} ${country}}}
  current{${block} details_by_month{month ${standing} ${period}} details_by_country{code name ${standing} ${country}}}`;
const artistPopularity = (best) =>
  popularity(
    'score rank recordings_in_charts',
    `best_recording{${best} ${inPeriod}}`,
    `best_recording{${best} ${inCountry}}`,
  );
const album = `id! title! type! format! subtitle label distributor original_release_date rating ${titles}
  externals{musicbrainz discogs}`;
const cover = 'path! source! path_400 width height copyright';
const review = 'lang! source! content! copyright_notice! author copyright';
const release = `id release_date distributor barcode support externals{${streaming} linemusic}`;
const recording = `id! title! subtitle duration isrc hit editors_pick externals{${streaming} lyricfind linemusic} ${titles}
  related_isrcs`;
const audio = `arousal danceability dissonance electric_acoustic melodicity music_speech studio_live valence
  vocal_instrumental`;
const credits = 'id data{parent_credit_name parent_credit{credit_child_name credit_child{name id_artist}}}';
const ranked = 'genres{id_genre name} month year country_code popularity rank';
const lrc = 'lrc{line duration milliseconds lrc_timestamp}';
const pair = 'id_customername id_examplemusic';

/** The fields of each entity, by spec and schema. Braces nest. */
export const entities = {
  'artist/Artist': artist('name', 'name_artist name_role'),
  'artist/ArtistFeed': `${artist('', '')} biographies{${biography}} pictures{${picture}}`,
  'artist/Biography': biography,
  'artist/ArtistPopularity': artistPopularity('id title'),
  'artist/ArtistPopularityFeed': `id_artist ${artistPopularity('id')}`,
  'artist/PopularityArtist': `artist{id name} ${ranked}`,
  'artist/Picture': picture,
  'artist/PictureLog': `id action date ${picture}`,
  'artist/PictureUsageReport': 'id_transaction! assets!{id_picture! count}',
  'artist/DeletedArtist': 'id',
  'artist/DeletedPicture': 'id name',
  'album/Album': `${album} genre{id_genre name} artists{id_artist name link}`,
  'album/AlbumFeed': `${album} id_genre artists{id_artist link} cover_art{${cover}} reviews{${review}}
    releases{${release} explicit{label lyric}}`,
  'album/AlbumSummary': 'id title artists{id name}',
  'album/CoverArt': cover,
  'album/Review': review,
  'album/AlbumAudioDescriptions': `id_album ${audio}`,
  'album/AlbumCredits': credits,
  'album/Release': `${release} album{id title} artists{id name}`,
  'album/ReleaseFeed': `${release} explicit{label lyric}`,
  'album/ReleaseTrack': 'id disc_number track_number recording{id title subtitle duration}',
  'album/DeletedAlbum': 'id',
  'recording/Recording': `${recording} genre{id_genre name} artists{id name type roles{id name}} explicit albums{id title}
    tracks{id id_release disc_number track_number}`,
  'recording/RecordingFeed': `${recording} id_genre artists{id_artist link role} explicit{label lyric}
    tracks{id_track id_release disc_number track_number}`,
  'recording/RecordingAudioDescriptions': `${audio} absolute_loudness articulation binary bpm brightness centroid
    chroma01 chroma02 chroma03 chroma04 chroma05 chroma06 chroma08 chroma09 chroma10 chroma11 chroma12 complexity
    complexity_chroma event_density flatness intensity loudness loudness_range mfcc01 mfcc02 mfcc03 mfcc04 mfcc05 mfcc06
    mfcc07 mfcc08 mfcc09 mfcc10 mfcc11 mfcc12 mfcc13 moods{name value} pulse_clarity rhythmic_stability roll_off spread
    zero_cross_rate themes timbres`,
  'recording/RecordingPopularity': popularity('score rank', inPeriod, inCountry),
  'recording/PopularityRecording': `recording{id title} ${ranked}`,
  'recording/RecordingCredits': credits,
  'recording/RecordingChart': 'id_charts name best_rank entry_date',
  'recording/ChartPosition': 'date rank',
  'recording/DeletedRecording': 'id',
  'charts/Charts': 'id! name! area! source! official! country_code!',
  'lyric/Lyric': `id_recording! lfid! territories! title hfa_code publisher_credit language language_code lyric ${lrc}
    translations{${lrc} lyric language}`,
  'genre/Genre': `id! name! ${names} parent_genre{id_genre name}`,
  'genre/GenreFeed': `id! name! ${names} id_parent`,
  'genre/GenreArtist': 'id name complementary type country_code country_name role',
  'genre/GenreArtistFeed': 'id_genre id_artist rank',
  'role/Role': `id! name! ${names}`,
  'country/Country': `id! name! code ${names}`,
  'show-type/ShowType': `id! name! ${names}`,
  'show-type/Show': 'id name subtitle type{id name} album{id title} artists{id name} year country area description',
  'work/Work': 'id title iswc hfa_code shares{id ipi name role share parent{id ipi name}} isrcs',
  'recommendation/Recommendation': `recording{id match title subtitle genre{id_genre name} popularity artists{id_artist name}
    audiodescriptions{bpm moods{value name} arousal valence intensity} original_album{id title original_release_date}}`,
  'artist-title/ArtistTitle': `id title subtitle language language_code ${titles} duration isrc genre{name id_genre} hit
    editors_pick score popularity
    artists{id name real_firstname_lastname aliases{link alias} ${names} type picture genres{link name id_genre} popularity}
    albums{id title label distributor type format original_release_date cover_art cover_art_400 genres{id_genre name}}`,
  'matching-report/ArtistMatching': pair,
  'matching-report/AlbumMatching': pair,
  'matching-report/RecordingMatching': pair,
  'matching-report/DeletedMatching': pair,
};

/** `a!{b c}` gives `a!`, `a.b` and `a.c`, sorted. */
export function pathsIn(notation) {
  const parents = [];
  const paths = [];
  for (const token of notation.match(/\w+!?\{?|\}/g) ?? []) {
    if (token === '}') parents.pop();
    else paths.push([...parents, token.replace('{', '')].join('.'));
    if (token.endsWith('{')) parents.push(token.replace(/\W/g, ''));
  }
  return paths.sort();
}

const languages = 'FR,EN,DE,JA,PT,ES';
const albumTypes = 'ORIGINAL,LIVE,COMPILATION,KARAOKE,RING,OTHER';
const albumFormats = 'ALBUM,EP,SINGLE,MCD,MIXTAPE';

export const enums = {
  'artist/Artist/type': 'Person,Band',
  'artist/Artist/gender': 'Male,Female',
  'artist/Artist/aliases.link': 'Alias,Nickname',
  'artist/Artist/genres.link': 'Main,Principal,Secondary,Influence',
  'artist/Artist/roles.link': 'Main,Other',
  'artist/Artist/related_artists.link': 'Related,Successor,Influence',
  'artist/Biography/lang': languages,
  'artist/Biography/source': 'Example Music,CD Journal',
  'artist/ArtistPopularity/type': 'catalog,current',
  'artist/Picture/source': 'Getty,Example Music,Label',
  'artist/Picture/format': '1:1,16:9',
  'artist/Picture/mimetype': 'image/jpeg',
  'artist/Picture/tags': 'outdoor,stage,indoor,black & white,colour,1,2,3',
  'artist/PictureLog/action': 'update,delete',
  'album/Album/type': albumTypes,
  'album/Album/format': albumFormats,
  'album/Review/lang': languages,
  'album/Release/support': '2CD,CD,DVD,EP,K7,LP,NUM',
  'recording/Recording/artists.type': 'MAIN,OTHER',
  'genre/GenreArtist/type': 'Person,Band',
  'artist-title/ArtistTitle/artists.type': 'Person,Band',
  'artist-title/ArtistTitle/artists.genres.link': 'Main,Principal,Secondary,Influence',
  'artist-title/ArtistTitle/albums.type': albumTypes,
  'artist-title/ArtistTitle/albums.format': albumFormats,
};

export const datasets =
  `Basic Bio Reco Associate External Picture Picture-Getty Picture-Curation Picture-Label Popularity
  Review Artwork Explicit Audio Chart Charts-Billboard Charts-Others Lyrics Credit Matching Show Work`
    .split(/\s+/)
    .concat('API Recommendation');
