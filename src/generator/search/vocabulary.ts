/**
 * General API terms. Each row is one subject, as readers name it in English, Japanese and Korean. The Japanese and
 * Korean are model-translated. A site adds its own rows with `search.synonyms`.
 */
const rows = [
  // Paging and queries
  'pagination, paging, paginate, paged, next page, page through, page size, per page, cursor, all results, fetch all, 全件, 全件取得, 전체 목록, 전체 조회, ページング, ページネーション, ページ送り, ページ分割, ページャー, 次のページ, 次ページ, カーソル, 페이징, 페이지네이션, 페이지 나누기, 다음 페이지, 페이지 크기, 커서',
  'offset, オフセット, 오프셋',
  'get, fetch, retrieve, details, info, information, 取得, 詳細, 情報, 조회, 상세, 정보',
  'search, find, lookup, look up, autocomplete, typeahead, 検索, サーチ, 探す, 검색, 찾기',
  'filter, フィルター, フィルタ, 絞り込み, 필터',
  'sort, order by, ソート, 並び順, 並べ替え, 정렬',
  // Limits
  'rate limit, quota, throttle, throttling, too many requests, request limit, call limit, usage limit, daily limit, requests per second, requests per day, rps, qps, レート制限, レートリミット, 回数制限, 利用制限, リクエスト制限, アクセス制限, 呼び出し制限, 流量制限, リクエスト上限, クォータ, スロットリング, 요청 한도, 요청 제한, 속도 제한, 호출 제한, 호출 한도, 호출 횟수, 사용량 제한, 레이트 리밋, 쿼터, 할당량, 스로틀링',
  'retry, back off, try again, リトライ, 再試行, バックオフ, 再送, 재시도, 백오프',
  'timeout, タイムアウト, 타임아웃, 시간 초과',
  // Access
  'authentication, authorization, authorisation, auth, authenticate, api key, access token, bearer token, access key, credentials, login, log in, sign in, unauthorized, 認証, 認可, APIキー, アクセストークン, アクセスキー, ベアラー, ログイン, 資格情報, 인증, 인가, API 키, 액세스 토큰, 엑세스 토큰, 인증키, 로그인, 자격 증명',
  'token, トークン, 토큰',
  'permission, scope, forbidden, 権限, スコープ, 권한, 스코프',
  'subscription, plan, tier, entitlement, package, サブスクリプション, プラン, 契約, 구독, 요금제, 플랜, 계약',
  // Errors
  'error, failure, exception, troubleshooting, status code, error code, response code, bad request, not found, server error, エラー, 例外, 失敗, ステータスコード, トラブルシューティング, 오류, 에러, 예외, 실패, 상태 코드, 응답 코드',
  'health, health check, ping, uptime, outage, downtime, api down, service down, heartbeat, service status, server status, availability, ヘルスチェック, 死活監視, 稼働状況, 稼働状態, 障害, 疎通確認, 헬스 체크, 상태 확인, 서비스 상태, 서버 상태, 장애, 가동 상태',
  // Changing data
  'delete, deletion, remove, removal, tombstone, takedown, purge, 削除, 消去, 消えた, 除去, 삭제, 제거',
  'update, modify, edit, 更新, 編集, 업데이트, 갱신, 수정',
  'create, add, 作成, 追加, 생성, 추가',
  'webhook, callback, ウェブフック, コールバック, 웹훅, 콜백',
  'report, reporting, submit, レポート, 報告, 리포트, 레포트, 보고',
  'usage, 利用状況, 使用状況, 利用実績, 使用量, 사용량, 사용 내역, 이용 내역',
  // Formats
  'file format, file type, file layout, csv, tsv, jsonl, ndjson, parquet, ファイル形式, ファイルフォーマット, ファイル構成, 파일 형식, 파일 포맷, 파일 구성',
  'format, フォーマット, 形式, 포맷, 형식',
  'field, attribute, property, column, フィールド, 項目, 属性, プロパティ, カラム, 필드, 항목, 속성, 컬럼',
  'dictionary, glossary, 辞書, 用語集, 사전, 용어집',
  'parameter, param, argument, パラメーター, パラメータ, 引数, 파라미터, 매개변수',
  'header, ヘッダー, ヘッダ, 헤더',
  'endpoint, operation, エンドポイント, 엔드포인트',
  'base url, served from, host, hostname, ベースURL, ホスト, 기본 URL, 호스트',
  'image, picture, photo, 画像, 写真, 이미지, 사진',
  'bulk, dump, export, batch, 一括, バルク, ダンプ, バッチ, 대량, 벌크, 일괄, 덤프, 배치',
  'delta, incremental, 差分, 증분, 변경분',
  'schedule, frequency, cadence, how often, daily, weekly, スケジュール, 頻度, 일정, 주기, 빈도',
  // The documentation itself
  'getting started, get started, quick start, tutorial, first call, first request, hello world, はじめに, 入門, クイックスタート, チュートリアル, 始め方, 使い方, 시작하기, 빠른 시작, 퀵스타트, 튜토리얼, 첫 호출, 사용법',
  "changelog, release notes, what's new, version history, breaking changes, migration, upgrade, 移行, マイグレーション, 마이그레이션, 変更履歴, 更新履歴, リリースノート, 変更点, チェンジログ, 변경 이력, 변경 내역, 변경 사항, 릴리스 노트, 릴리즈 노트, 체인지로그",
  'deprecated, obsolete, sunset, 非推奨, 廃止, 지원 중단, 폐기',
  'example, sample, snippet, サンプル, 예제, 예시, 샘플',
  'sandbox, test environment, mock, サンドボックス, テスト環境, 샌드박스, 테스트 환경',
  'support, contact, help, サポート, 問い合わせ, 지원, 문의',
];

export const vocabulary: string[][] = rows.map((row) => row.split(', '));
