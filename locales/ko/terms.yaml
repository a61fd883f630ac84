# Model-translated.
release: 릴리스
release date: 발매일
recording: 레코딩
track: [트랙, 수록곡]
right owner: 권리자
show type: 쇼 유형
picture: 사진
credit: 크레딧
popularity: [인기도, 인기 순위]
audio description: 오디오 특성
dataset: 데이터셋
data feed: 데이터 피드
delivery: 전달
repository: 참조 데이터
matching: 매칭
rate limit: 요청 한도
work: 저작물
